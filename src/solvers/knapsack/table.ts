import type { Instances, Optimiser } from '../../define.js';
import { TAKE } from './packing.js';

type Knapsack = Instances['knapsack'];

/** A cell takes a bit, and a column eight bytes, so together these stay under 400 MB. */
const MOST_CELLS = 2_000_000_000;
const MOST_COLUMNS = 16_000_000;

/** One for each weight from 0 that a packing could have. */
function columnsOf({ capacity, items }: Knapsack): number {
  const weights = items.reduce((sum, { weight }) => sum + weight, 0);
  return Math.min(capacity, weights) + 1;
}

/**
 * Bellman's table has a row for each item. A cell is the most value that the items so far give within its column's
 * weight. Only the latest row is kept, and of the others a bit for each cell: whether it took the row's item.
 */
function fillTable({ items }: Knapsack, columns: number): Int32Array[] {
  const most = new Float64Array(columns);
  return items.map(({ value, weight }) => {
    const takes = new Int32Array((columns >> 5) + 1);
    // From the right, so that the cells to the left are still those of the row above.
    for (let room = columns - 1; room >= weight; room--) {
      const withItem = most[room - weight] + value;
      if (withItem <= most[room]) continue;
      most[room] = withItem;
      takes[room >> 5] |= 1 << (room & 31);
    }
    return takes;
  });
}

/** Walks back from the last cell. */
function packingIn(table: Int32Array[], { items }: Knapsack, columns: number): Uint8Array {
  const taken = new Uint8Array(items.length);
  for (let index = items.length - 1, room = columns - 1; index >= 0; index--) {
    if ((table[index][room >> 5] & (1 << (room & 31))) === 0) continue;
    taken[index] = TAKE;
    room -= items[index].weight;
  }
  return taken;
}

const solver: Optimiser<'knapsack'> = {
  name: 'table',
  problem: 'knapsack',
  idea: 'Dynamic programming: no search, but a table of the most value for each weight.',
  counters: [],
  supports(knapsack) {
    const columns = columnsOf(knapsack);
    return columns <= MOST_COLUMNS && columns * knapsack.items.length <= MOST_CELLS;
  },
  optimise(knapsack) {
    const columns = columnsOf(knapsack);
    const solution = packingIn(fillTable(knapsack, columns), knapsack, columns);
    return { solution, stats: { cells: columns * knapsack.items.length } };
  },
};

export default solver;
