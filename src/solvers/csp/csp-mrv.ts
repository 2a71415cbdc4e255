import type { ConstraintSolver } from '../../core/constraints.js';
import { Solutions } from '../solutions.js';
import { fewestLeft } from './fewest-left.js';
import { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** Returns whether enough solutions have been found. */
function search(network: LookAhead, found: Solutions): boolean {
  const variable = fewestLeft(network);
  if (variable === NONE) return found.add(network.values);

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
  takesConstraints: true,
  isChecker: true,
  solve(constraints, maxSolutions, probe) {
    const network = new LookAhead(constraints, probe);
    const found = new Solutions(maxSolutions, probe);
    if (network.filterAtRoot()) search(network, found);
    return found.answer();
  },
};

export default solver;
