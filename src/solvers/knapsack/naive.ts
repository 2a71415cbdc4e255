import type { Probe } from '../../core/solver.js';
import type { Optimiser } from '../../define.js';
import { Best } from '../best.js';
import { LEAVE, Packing, TAKE } from './packing.js';

/** Takes or leaves each item in turn, and only then sees whether the subset fits. */
function search(packing: Packing, next: number, best: Best, probe: Probe): void {
  if (next === packing.items.length) {
    probe.check();
    if (packing.room >= 0) best.offer(packing.taken, packing.value);
    return;
  }

  const item = packing.items[next];
  for (let choice = TAKE; choice >= LEAVE; choice--) {
    packing.decide(item, choice, probe);
    search(packing, next + 1, best, probe);
    packing.undo(item, probe);
  }
}

const solver: Optimiser<'knapsack'> = {
  name: 'naive',
  problem: 'knapsack',
  idea: 'Tries every subset of the items, and weighs it at the end.',
  optimise(knapsack, probe) {
    const best = new Best('maximise', probe);
    search(new Packing(knapsack), 0, best, probe);
    return best.optimum();
  },
};

export default solver;
