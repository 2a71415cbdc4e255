import type { SetInstance } from '../../core/instance-set.js';
import { Random } from '../../core/random.js';
import { bySize } from '../exhaustive.js';
import { formatKnapsack, type Item, parseKnapsack } from './knapsack.js';
import { KINDS, randomKnapsack } from './sets.js';

/** Each is named for what a wrong solver overlooks. */
const LISTED = {
  'one-item': '5 7:3',
  'exact-fit': '7 6:4 5:3',
  'nothing-fits': '2 6:4 5:3',
  'all-fit': '20 6:4 5:3 8:7',
  'each-item-once': '9 5:3 6:7',
  'densest-is-wrong': '10 7:6 5:5 5:5',
  'dearest-is-wrong': '10 9:10 6:5 6:5',
  'better-by-one': '10 12:10 5:3 8:7',
  'no-capacity': '0 3:1 4:0 2:2',
  'no-weight': '5 6:5 4:0 0:0 0:1 7:5',
  'last-items': '9 4:5 5:6 1:1 7:4 8:5',
  'large-values': '10 3000000000:6 2000000001:5 1000000000:5 1:4',
};

const SEEDED_SIZES = [4, 6, 8, 10, 12];

/** Of every subset, with no solver. */
function bestOf([item, ...others]: Item[], room: number): number {
  if (!item) return 0;
  const taken = item.weight <= room ? item.value + bestOf(others, room - item.weight) : 0;
  return Math.max(taken, bestOf(others, room));
}

export function cases(): SetInstance[] {
  const seeded = SEEDED_SIZES.flatMap((n) =>
    Object.entries(KINDS).map(([kind, valueFor], at) => {
      const random = new Random(n, at);
      return [`${n}-${kind}`, formatKnapsack(randomKnapsack(n, valueFor, () => random.fraction()))];
    }),
  );
  const all = [...Object.entries(LISTED), ...seeded].map(([name, input]) => {
    const { capacity, items } = parseKnapsack(input);
    return { name, input, known: { atLeast: 1, best: bestOf(items, capacity) } };
  });
  return bySize(all, (input) => parseKnapsack(input).items.length);
}
