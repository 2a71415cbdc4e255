import type { ConstraintSolver } from '../../core/constraints.js';
import { type Found, searching } from './found.js';
import { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** Returns whether enough solutions have been found. */
function search(network: LookAhead, variable: number, found: Found): boolean {
  if (variable === network.size) return found.add(network.values);
  if (found.isCut()) return false;

  const domain = network.left[variable];
  for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
    network.place(variable, index);
    if (network.checkForward(variable) && search(network, variable + 1, found)) return true;
    network.undo(variable);
  }
  return false;
}

const solver: ConstraintSolver = {
  name: 'csp-forward',
  idea: 'Prunes the values that a placement rules out, and goes back as soon as a domain is empty.',
  parent: 'csp',
  ...searching(LookAhead, (network, found) => {
    if (network.filterAtRoot()) search(network, 0, found);
  }),
};

export default solver;
