import type { Probe } from '../../core/solver.js';
import type { Optimiser } from '../../define.js';
import { Best } from '../best.js';
import { LEAVE, Packing, TAKE } from './packing.js';

/** Never takes an item that does not fit, so every subset that it reaches is a solution. */
function search(packing: Packing, next: number, best: Best, probe: Probe): void {
  if (next === packing.items.length) {
    best.offer(packing.taken, packing.value);
    return;
  }

  const item = packing.items[next];
  for (let choice = TAKE; choice >= LEAVE; choice--) {
    if (choice === TAKE && !packing.fits(item, probe)) continue;
    packing.decide(item, choice, probe);
    search(packing, next + 1, best, probe);
    packing.undo(item, probe);
  }
}

const solver: Optimiser<'knapsack'> = {
  name: 'fits',
  problem: 'knapsack',
  idea: 'Takes only an item that fits.',
  parent: 'naive',
  optimise(knapsack, probe) {
    const best = new Best('maximise', probe);
    search(new Packing(knapsack), 0, best, probe);
    return best.optimum();
  },
};

export default solver;
