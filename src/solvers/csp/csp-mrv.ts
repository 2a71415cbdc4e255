import type { ConstraintSolver } from '../../core/constraints.js';
import { fewestLeft } from './fewest-left.js';
import { type Found, searching } from './found.js';
import { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** Returns whether enough solutions have been found. */
function search(network: LookAhead, found: Found): boolean {
  const variable = fewestLeft(network);
  if (variable === NONE) return found.add(network.values);
  if (found.isCut()) return false;

  const domain = network.left[variable];
  for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
    network.place(variable, index);
    if (network.checkForward(variable) && search(network, found)) return true;
    network.undo(variable);
  }
  return false;
}

const solver: ConstraintSolver = {
  name: 'csp-mrv',
  idea: 'Takes the variable with the fewest values left, and of those the one in the most constraints.',
  parent: 'csp-forward',
  ...searching(LookAhead, (network, found) => {
    if (network.filterAtRoot()) search(network, found);
  }),
};

export default solver;
