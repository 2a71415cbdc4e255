import type { Probe } from '../../core/solver.js';
import type { Optimiser } from '../../define.js';
import { Best } from '../best.js';
import { LEAVE, Packing, TAKE } from './packing.js';

/** Branch and bound: no packing below here is worth more than this one with all the undecided items added. */
function search(packing: Packing, next: number, best: Best, probe: Probe): void {
  if (next === packing.items.length) {
    best.offer(packing.taken, packing.value);
    return;
  }
  if (best.cuts(packing.value + packing.undecided)) return;

  const item = packing.items[next];
  for (let choice = TAKE; choice >= LEAVE; choice--) {
    if (choice === TAKE && !packing.fits(item, probe)) continue;
    packing.decide(item, choice, probe);
    search(packing, next + 1, best, probe);
    packing.undo(item, probe);
  }
}

const solver: Optimiser<'knapsack'> = {
  name: 'sorted',
  problem: 'knapsack',
  idea: 'Takes the items by value per weight, so that a good solution comes early.',
  parent: 'bound',
  optimise(knapsack, probe) {
    const best = new Best('maximise', probe);
    search(new Packing(knapsack).sortByDensity(), 0, best, probe);
    return best.optimum();
  },
};

export default solver;
