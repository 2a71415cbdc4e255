import type { ConstraintSolver } from '../../core/constraints.js';
import { ArcConsistency } from './arc-consistency.js';
import { fewestLeft } from './fewest-left.js';
import { type Found, searching } from './found.js';
import { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** Returns whether enough solutions have been found. */
function search(network: LookAhead, arcs: ArcConsistency, found: Found): boolean {
  const variable = fewestLeft(network);
  if (variable === NONE) return found.add(network.values);
  if (found.isCut()) return false;

  const domain = network.left[variable];
  for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
    network.place(variable, index);
    if (arcs.maintain(variable) && search(network, arcs, found)) return true;
    network.undo(variable);
  }
  return false;
}

const solver: ConstraintSolver = {
  name: 'csp-ac3',
  idea: 'Keeps pruning until each value that is left goes with some value of each neighbour.',
  parent: 'csp-mrv',
  ...searching(LookAhead, (network, found) => {
    const arcs = new ArcConsistency(network);
    if (network.filterAtRoot() && arcs.establish()) search(network, arcs, found);
  }),
};

export default solver;
