import type { ConstraintSolver } from '../../core/constraints.js';
import { type Found, searching } from './found.js';
import { NONE } from './network.js';
import { Propagating } from './propagating.js';

/**
 * Boussemart, Hemery, Lecoutre and Sais's dom/wdeg. A constraint weighs 1, and 1 more for each time that it has failed.
 * This is the open variable with the fewest values left for the weight of the constraints that it shares with other open
 * ones. One with a single value goes first, since it is no choice. NONE if none is open.
 */
function mostFailed({ size, isOpen, left, linksOn, probe }: Propagating): number {
  probe.scan();
  let best = NONE;
  let lowest = Infinity;
  for (let variable = 0; variable < size; variable++) {
    if (!isOpen[variable]) continue;
    if (left[variable].size === 1) return variable;
    let weight = 0;
    for (const link of linksOn[variable]) {
      if (link.open > 1) weight += 1 + link.failures;
    }
    const ratio = left[variable].size / weight;
    if (best !== NONE && ratio >= lowest) continue;
    best = variable;
    lowest = ratio;
  }
  return best;
}

/** Returns whether enough solutions have been found. */
function search(network: Propagating, found: Found): boolean {
  const variable = mostFailed(network);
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
  name: 'csp-wdeg',
  idea: 'Takes the variable whose constraints have failed most, for the number of values that it has left.',
  parent: 'csp-bounds',
  isChecker: true,
  ...searching(Propagating, (network, found) => {
    if (network.propagateAtRoot()) search(network, found);
  }),
};

export default solver;
