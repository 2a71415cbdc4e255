import type { Probe } from '../../core/solver.js';
import type { Optimiser } from '../../define.js';
import { Best } from '../best.js';
import { LEAVE, Packing, TAKE } from './packing.js';

/** Above the error of a few divisions, so that rounding never puts the bound below a solution. */
const SAFETY = 1 + 2 ** -50;

/** Branch and bound: no packing below here is worth more than one that may hold a part of an item. */
function search(packing: Packing, next: number, best: Best, probe: Probe): void {
  if (next === packing.items.length) {
    best.offer(packing.taken, packing.value);
    return;
  }
  if (best.cuts(fractionalBound(packing, next, probe))) return;

  const item = packing.items[next];
  for (let choice = TAKE; choice >= LEAVE; choice--) {
    if (choice === TAKE && !packing.fits(item, probe)) continue;
    packing.decide(item, choice, probe);
    search(packing, next + 1, best, probe);
    packing.undo(item, probe);
  }
}

/** Dantzig's bound: the densest items while they fit, and then as much of the next as there is room for. */
function fractionalBound({ items, value, room }: Packing, next: number, probe: Probe): number {
  probe.scan();
  for (; next < items.length && items[next].weight <= room; next++) {
    value += items[next].value;
    room -= items[next].weight;
  }
  if (next === items.length) return value;
  return Math.floor(SAFETY * (value + (items[next].value * room) / items[next].weight));
}

const solver: Optimiser<'knapsack'> = {
  name: 'fractional',
  problem: 'knapsack',
  idea: 'Bounds a branch by what would fit if an item could be cut to size.',
  parent: 'sorted',
  optimise(knapsack, probe) {
    const best = new Best('maximise', probe);
    search(new Packing(knapsack).sortByDensity(), 0, best, probe);
    return best.optimum();
  },
};

export default solver;
