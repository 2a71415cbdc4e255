import type { Drawing } from '../../core/definition.js';
import { withCommas } from '../../text/words.js';
import { type Knapsack, totalOf } from './knapsack.js';
import { takenIn } from './rules.js';

const MOST_LISTED = 40;

/** The items that are taken, and what they add up to. */
export function drawPacking(knapsack: Knapsack, taken: (number | undefined)[]): Drawing {
  const { capacity, items } = knapsack;
  const rows = items.flatMap(({ value, weight }, index) =>
    taken[index] === 1 ? [[`item ${index + 1}`, value, weight]] : [],
  );
  const packed = takenIn(knapsack, taken);
  const rest = packed.slice(MOST_LISTED);
  const others = [`${withCommas(rest.length)} more`, totalOf(rest, 'value'), totalOf(rest, 'weight')];
  return [
    ['', 'value', 'weight'],
    ...rows.slice(0, MOST_LISTED),
    ...(rest.length > 0 ? [[...others, ' which --format line prints']] : []),
    ['in all', totalOf(packed, 'value'), totalOf(packed, 'weight'), ` of ${capacity}`],
  ];
}
