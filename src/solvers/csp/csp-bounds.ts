import type { ConstraintSolver } from '../../core/constraints.js';
import { fewestLeft } from './fewest-left.js';
import { type Found, searching } from './found.js';
import { NONE } from './network.js';
import { Propagating } from './propagating.js';

/** Returns whether enough solutions have been found. */
function search(network: Propagating, found: Found): boolean {
  const variable = fewestLeft(network);
  if (variable === NONE) return found.add(network.values);
  if (found.isCut()) return false;

  const domain = network.left[variable];
  for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
    network.place(variable, index);
    if (network.propagate(variable) && search(network, found)) return true;
    network.undo(variable);
  }
  return false;
}

const solver: ConstraintSolver = {
  name: 'csp-bounds',
  idea: 'After every change, a sum prunes by its least and greatest value, and a table by its rows that are left.',
  parent: 'csp-mrv',
  ...searching(Propagating, (network, found) => {
    if (network.propagateAtRoot()) search(network, found);
  }),
};

export default solver;
