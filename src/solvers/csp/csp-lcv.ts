import type { ConstraintSolver } from '../../core/constraints.js';
import type { Domain } from './domain.js';
import { fewestLeft } from './fewest-left.js';
import { type Found, searching } from './found.js';
import { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** The cost of a value that has been tried. */
const TRIED = 2 ** 31 - 1;

/** Gives each value that is left its cost: how many values it would prune. An only value needs no ranking. */
function weigh(network: LookAhead, variable: number, costs: Int32Array): void {
  const domain = network.left[variable];
  for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
    costs[index] = domain.size === 1 ? 0 : network.countPrunes(variable, index);
  }
}

/** The index of the cheapest value, which then counts as tried. Of equals it takes the first. */
function takeCheapest(domain: Domain, costs: Int32Array): number {
  let best = domain.first();
  for (let index = best; index !== NONE; index = domain.after(index)) {
    if (costs[index] < costs[best]) best = index;
  }
  costs[best] = TRIED;
  return best;
}

/** Returns whether enough solutions have been found. `costs` has room for those of each variable. */
function search(network: LookAhead, costs: Int32Array[], found: Found): boolean {
  const variable = fewestLeft(network);
  if (variable === NONE) return found.add(network.values);
  if (found.isCut()) return false;

  weigh(network, variable, costs[variable]);
  const domain = network.left[variable];
  for (let tried = 0; tried < domain.size; tried++) {
    network.place(variable, takeCheapest(domain, costs[variable]));
    if (network.checkForward(variable) && search(network, costs, found)) return true;
    network.undo(variable);
  }
  return false;
}

const solver: ConstraintSolver = {
  name: 'csp-lcv',
  idea: 'Tries first the value that rules out the fewest values of other variables.',
  parent: 'csp-mrv',
  ...searching(LookAhead, (network, found) => {
    const costs = network.domains.map(({ length }) => new Int32Array(length));
    if (network.filterAtRoot()) search(network, costs, found);
  }),
};

export default solver;
