// A knapsack with its items, and its one-line form: `CAPACITY VALUE:WEIGHT ...`.
import { UsageError } from '../../core/errors.js';
import { plural, printable, shorten } from '../../text/words.js';

export type Item = { value: number; weight: number };
export type Knapsack = { capacity: number; items: Item[] };

export const MAX_ITEMS = 100_000;
/** Below this every sum is exact. */
const MAX_TOTAL = 1e15;

export function totalOf(items: Item[], measure: keyof Item): number {
  return items.reduce((sum, item) => sum + item[measure], 0);
}

export function formatKnapsack({ capacity, items }: Knapsack): string {
  return [capacity, ...items.map(({ value, weight }) => `${value}:${weight}`)].join(' ');
}

export function parseKnapsack(line: string): Knapsack {
  const [capacity, ...words] = line.trim().split(/\s+/);
  if (!/^\d+$/.test(capacity) || words.length === 0) {
    throw new UsageError('a knapsack is its capacity and then VALUE:WEIGHT for each item, as in "10 6:4 5:3 8:7"');
  }
  const items = words.map((word): Item => {
    const [, value, weight] = /^(\d+):(\d+)$/.exec(word) ?? [];
    if (weight !== undefined) return { value: Number(value), weight: Number(weight) };
    throw new UsageError(`"${shorten(printable(word), 20)}" is not an item such as 6:4, in whole numbers`);
  });
  return withinLimits({ capacity: Number(capacity), items });
}

export function withinLimits(knapsack: Knapsack): Knapsack {
  const { capacity, items } = knapsack;
  if (items.length > MAX_ITEMS) throw new UsageError(`it has more than the limit of ${plural(MAX_ITEMS, 'item')}`);
  if (Math.max(capacity, totalOf(items, 'value'), totalOf(items, 'weight')) <= MAX_TOTAL) return knapsack;
  throw new UsageError('the capacity, the sum of the values and the sum of the weights may each be up to 10^15');
}
