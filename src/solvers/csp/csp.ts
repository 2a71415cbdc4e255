import type { ConstraintSolver } from '../../core/constraints.js';
import { type Found, searching } from './found.js';
import { LookBack } from './look-back.js';

/** Returns whether enough solutions have been found. */
function search(network: LookBack, variable: number, found: Found): boolean {
  if (variable === network.size) return found.add(network.values);
  if (found.isCut()) return false;

  for (const value of network.domains[variable]) {
    if (network.firstBroken(variable, value)) continue;
    network.place(variable, value);
    if (search(network, variable + 1, found)) return true;
    network.undo(variable);
  }
  if (network.probe.wantsReasons) network.probe.because({ stuck: variable, causes: network.blockersOf(variable) });
  return false;
}

const solver: ConstraintSolver = {
  name: 'csp',
  idea: 'Takes the variables and values in order, and tests a value against the earlier variables.',
  ...searching(LookBack, (network, found) => {
    if (network.mayBeSolvable()) search(network, 0, found);
  }),
};

export default solver;
