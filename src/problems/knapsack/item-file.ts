// The usual file: `n capacity`, then a value and a weight on each line, and perhaps a solution.
import { UsageError } from '../../core/errors.js';
import { Misfit, type ReadInstance } from '../../core/reader.js';
import type { Row } from '../../sets/delimited.js';
import { quoted } from '../../sets/text.js';
import { plural } from '../../text/words.js';
import { formatKnapsack, type Item, type Knapsack, withinLimits } from './knapsack.js';
import { valueOfPacking, verifyPacking } from './rules.js';

export interface ItemFile {
  instance: ReadInstance;
  /** The first line of words that is passed over. */
  title?: Row;
  /** Whether its pairs of numbers could as well be edges. */
  isLikeGraph: boolean;
}

const WEIGHT = /^(w$|wts?$|weight|size|mass)/i;
const VALUE = /^([vp]$|val|profit|price|benefit)/i;
const CAPACITY = /^capacity$/i;
const END_OF_EDGE = /^(source|src|from|node|vertex)/i;
const IF_NONE = 'If it is no knapsack, name its problem with --problem';

const isNumeric = ({ fields }: Row): boolean => fields.every((field) => /^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(field));

/** It may have one more column, or word. */
export function namesBothColumns({ fields }: Row): boolean {
  return fields.length <= 3 && [WEIGHT, VALUE].every((name) => fields.some((field) => name.test(field)));
}

/** `commented` is a comment that names the columns. Throws a Misfit. */
export function readItemFile(rows: Row[], commented: Row | undefined): ItemFile {
  const titles = rows.splice(0, rows.some(isNumeric) ? rows.findIndex(isNumeric) : rows.length);
  // Single letters may be anything, such as vertices.
  const early = titles.find((row) => namesBothColumns(row) && row.fields.every(({ length }) => length > 1));
  // The first item could pass for the sizes.
  if (early) throw new Misfit(early.line, `put the number of items and the capacity above ${quoted(early)}`, true);
  if (rows.length === 0) throw new Misfit(undefined, 'it has no line that is all numbers, as "3 10" is');

  const sizes = takeSizes(rows, titles.at(-1));
  const isLikeGraph =
    titles.some(({ fields }) => fields.length === 2 && END_OF_EDGE.test(fields[0])) ||
    [sizes.row, ...rows].every(({ fields }) => !fields.some((field) => Number(field) > sizes.count + 2));
  const header = rows[0]?.fields.every((field) => !/\d/.test(field)) ? rows.shift() : commented;
  const pairs = rows.filter(({ fields }) => fields.length === 2).length;
  // With about as many pairs as it announces, it is a knapsack whatever else is wrong with it.
  const arePairs = rows.slice(0, pairs).every((row) => row.fields.length === 2 && isNumeric(row));
  const isNear = Math.abs(pairs - sizes.count) <= 1 || pairs === sizes.capacity;
  const isFinal = arePairs && isNear && pairs > 2 && !isLikeGraph;
  try {
    const items = takeItems(rows, sizes, pairs, header);
    const instance = instanceOf(withinLimits({ capacity: sizes.capacity, items }), rows);
    return { instance, isLikeGraph, title: titles.find(({ fields }) => !fields.some((field) => CAPACITY.test(field))) };
  } catch (error) {
    if (!(error instanceof Misfit || error instanceof UsageError)) throw error;
    throw new Misfit(error instanceof Misfit ? error.line : undefined, error.message, isFinal);
  }
}

interface Sizes {
  row: Row;
  count: number;
  capacity: number;
}

/** The two may have a line each. */
function takeSizes(rows: Row[], header: Row | undefined): Sizes {
  const taken = rows.splice(0, rows[0].fields.length === 1 && rows[1]?.fields.length === 1 ? 2 : 1);
  const row = { ...taken[0], fields: taken.flatMap(({ fields }) => fields) };
  const pair = pairIn(row, 'the number of items and the capacity');
  const isReversed = header?.fields.length === 2 && CAPACITY.test(header.fields[0]);
  const [count, capacity] = isReversed ? pair.reverse() : pair;
  if (count === 0) throw new Misfit(row.line, 'it needs one item at least');
  return { row, count, capacity };
}

/** Leaves the rows of the solution, if there is one. */
function takeItems(rows: Row[], { row: { line }, count }: Sizes, pairs: number, header: Row | undefined): Item[] {
  const isReversed = header !== undefined && firstColumnIn(header) === 'weight';
  const follow = `${plural(pairs, 'line')} with a value and a weight`;
  const miscount = new Misfit(
    line,
    `it gives ${plural(count, 'item')} and then the capacity, but has ${follow}. ${IF_NONE}`,
  );
  const items = rows.splice(0, count).map((row): Item => {
    if (pairs < count && row.fields.length > 3) throw miscount;
    const pair = pairIn(row, 'a value and a weight');
    const [value, weight] = isReversed ? pair.reverse() : pair;
    return { value, weight };
  });
  if (items.length < count) throw miscount;
  const marks = rows.flatMap(({ fields }) => fields);
  if (marks.length === 0 || (marks.length === count && marks.every((mark) => /^[01]$/.test(mark)))) return items;
  if (pairs > count) throw miscount;
  throw new Misfit(rows[0].line, `after the items comes ${quoted(rows[0])}, and not a 0 or a 1 for each of them`);
}

/** A name may have a unit after it. */
function firstColumnIn(header: Row): keyof Item {
  const [first, second = '', ...rest] = header.fields.filter((field) => !/^[([]/.test(field));
  if (rest.length === 0 && (WEIGHT.test(first) || VALUE.test(second))) return 'weight';
  if (rest.length === 0 && (VALUE.test(first) || WEIGHT.test(second))) return 'value';
  const advice = 'Write "value weight", or the reverse, and keep only those two columns';
  throw new Misfit(header.line, `${quoted(header)} does not say which column is which. ${advice}`);
}

function pairIn(row: Row, what: string): number[] {
  const numbers = row.fields.map(Number);
  if (!isNumeric(row) || numbers.length !== 2) throw new Misfit(row.line, `expected ${what}, not ${quoted(row)}`);
  if (numbers.every((number) => Number.isInteger(number) && number >= 0)) return numbers;
  throw new Misfit(row.line, `${quoted(row)} has a number that is negative or not whole. Scale fractions up`);
}

/** The solution below the items is the file's word on what the best is. */
function instanceOf(knapsack: Knapsack, below: Row[]): ReadInstance {
  const [input, taken] = [formatKnapsack(knapsack), below.flatMap(({ fields }) => fields.map(Number))];
  if (taken.length === 0) return { input };
  if (verifyPacking(knapsack, taken)) return { input, solution: taken.join() };
  return { input, known: { atLeast: 1, best: valueOfPacking(knapsack, taken) }, line: below[0].line };
}
