import { plural, withCommas } from '../../text/words.js';
import { type Item, type Knapsack, totalOf } from './knapsack.js';

export function takenIn({ items }: Knapsack, taken: ArrayLike<number | undefined>): Item[] {
  return items.filter((_, index) => taken[index] === 1);
}

export function verifyPacking(knapsack: Knapsack, taken: ArrayLike<number>): string | undefined {
  const { capacity, items } = knapsack;
  if (taken.length !== items.length) {
    return `it needs a 0 or a 1 for each of the ${plural(items.length, 'item')}, and has ${plural(taken.length, 'value')}`;
  }
  const odd = items.findIndex((_, index) => taken[index] !== 0 && taken[index] !== 1);
  if (odd >= 0) return `item ${odd + 1} has ${JSON.stringify(taken[odd])}, not 0 or 1`;
  const weight = totalOf(takenIn(knapsack, taken), 'weight');
  return weight > capacity ? `it weighs ${withCommas(weight)}, and the capacity is ${withCommas(capacity)}` : undefined;
}

export function valueOfPacking(knapsack: Knapsack, taken: ArrayLike<number>): number {
  return totalOf(takenIn(knapsack, taken), 'value');
}
