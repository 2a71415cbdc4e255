// The two ways in which knapsacks are written down.
import { UsageError } from '../../core/errors.js';
import { type Fit, type Format, Misfit, type ReadInstance } from '../../core/reader.js';
import { lineFormat } from '../../sets/line-format.js';
import { eachLine } from '../../sets/text.js';
import { plural, shorten } from '../../text/words.js';
import { formatKnapsack, type Item, type Knapsack, MAX_ITEMS, parseKnapsack, withinLimits } from './knapsack.js';
import { valueOfPacking, verifyPacking } from './rules.js';

/** Room for the one-line form of the largest knapsack. */
const MAX_LINE_LENGTH = 4_000_000;
const COMMENT = /(^|\s)(#|%|\/\/).*/;
const WEIGHT = /^(w$|wts?$|weight|size|mass)/i;
const VALUE = /^([vp]$|val|profit|price|benefit)/i;

interface Row {
  line: number;
  fields: string[];
}

const quoted = ({ fields }: Row): string => `"${shorten(fields.join(' '), 40)}"`;
const isNumeric = ({ fields }: Row): boolean => fields.every((field) => /^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(field));

function numbersOf(row: Row, count: number, what: string): number[] {
  const numbers = row.fields.map(Number);
  if (!isNumeric(row) || numbers.length !== count) throw new Misfit(row.line, `expected ${what}, not ${quoted(row)}`);
  if (numbers.every((number) => Number.isInteger(number) && number >= 0)) return numbers;
  throw new Misfit(row.line, `${quoted(row)} has a number that is negative or not whole. Scale fractions up`);
}

/** Undefined unless it names a column. A header's words may have a unit after them. */
function firstColumnIn({ fields }: Row): keyof Item | undefined {
  const names = fields.filter((field) => !/^[([]/.test(field));
  if (names.length !== 2) return undefined;
  if (WEIGHT.test(names[0]) || VALUE.test(names[1])) return 'weight';
  return VALUE.test(names[0]) || WEIGHT.test(names[1]) ? 'value' : undefined;
}

/** Takes the header of the items off the rows, if they start with one. It is never guessed at. */
function takeHeader(rows: Row[]): keyof Item | undefined {
  if (!rows[0] || rows[0].fields.some((field) => /\d/.test(field))) return undefined;
  const [header] = rows.splice(0, 1);
  const first = firstColumnIn(header);
  if (first) return first;
  throw new Misfit(
    header.line,
    `${quoted(header)} does not say which column is which. Write "value weight", or the reverse`,
  );
}

/** Takes `n capacity` off the rows. The two may have a line each. */
function takeSizes(rows: Row[]): { line: number; count: number; capacity: number } {
  const [first] = rows.splice(0, 1);
  const fields = first.fields.length === 1 && rows[0]?.fields.length === 1 ? [first, ...rows.splice(0, 1)] : [first];
  const head = { line: first.line, fields: fields.flatMap((row) => row.fields) };
  const [count, capacity] = numbersOf(head, 2, 'the number of items and the capacity');
  if (count === 0) throw new Misfit(head.line, 'it needs one item at least');
  return { line: head.line, count, capacity };
}

function knapsackIn(rows: Row[]): { knapsack: Knapsack; below: Row[]; ignored: Row[] } {
  if (!rows.some(isNumeric)) throw new Misfit(undefined, 'it has no line of numbers');
  const titles = rows.splice(0, rows.findIndex(isNumeric));
  const { line, count, capacity } = takeSizes(rows);
  const isHeader = ({ fields }: Row): boolean => [WEIGHT, VALUE].every((name) => fields.some((one) => name.test(one)));
  const header = titles.findLast((row) => isHeader(row) && firstColumnIn(row));
  const isWeightFirst = (takeHeader(rows) ?? (header && firstColumnIn(header))) === 'weight';
  const pairs = rows.filter(({ fields }) => fields.length === 2).length;
  const miscount = new Misfit(
    line,
    `it gives ${plural(count, 'item')} and then the capacity, but ${plural(pairs, 'line')} with a value and a weight follow`,
  );
  const items = rows.splice(0, count).map((row): Item => {
    if (pairs < count && row.fields.length > 3) throw miscount;
    const [one, other] = numbersOf(row, 2, 'a value and a weight');
    return isWeightFirst ? { value: other, weight: one } : { value: one, weight: other };
  });
  const marks = rows.flatMap(({ fields }) => fields);
  const isSolution = marks.length === count && marks.every((mark) => mark === '0' || mark === '1');
  if (items.length < count || (marks.length > 0 && !isSolution && pairs > count)) throw miscount;
  if (marks.length > 0 && !isSolution) {
    throw new Misfit(rows[0].line, `after the items comes ${quoted(rows[0])}, and not a 0 or a 1 for each of them`);
  }
  const ignored = titles.filter((row) => row !== header && !/^capacity$/i.test(row.fields[1] ?? ''));
  return { knapsack: withinLimits({ capacity, items }), below: rows, ignored };
}

/** The solution below the items is the file's word on what the best is. */
function instanceOf(knapsack: Knapsack, below: Row[]): ReadInstance {
  const [input, taken] = [formatKnapsack(knapsack), below.flatMap(({ fields }) => fields.map(Number))];
  if (taken.length === 0) return { input };
  if (verifyPacking(knapsack, taken)) return { input, solution: taken.join() };
  return { input, known: { atLeast: 1, best: valueOfPacking(knapsack, taken) }, line: below[0].line };
}

/** Pairs of numbers may be anything. They are most likely vertices if none is much above their count. */
function fitOf({ capacity, items }: Knapsack, isBestWanted: boolean): Fit {
  const areSmall = items.every(({ value, weight }) => Math.max(capacity, value, weight) <= items.length + 2);
  return areSmall ? 'odd' : isBestWanted ? 'proved' : 'plain';
}

const items: Format = {
  name: 'items',
  about: 'a knapsack with an item a line',
  isWhole: true,
  async read(text, reading, { goal }) {
    const rows: Row[] = [];
    const visit = (content: string, line: number): void => {
      const fields = content.replace(COMMENT, '').match(/[^\s,;|"']+/g);
      if (fields && rows.push({ line, fields }) > 3 * MAX_ITEMS) {
        throw new Misfit(undefined, `it has more than the limit of ${plural(MAX_ITEMS, 'item')}`);
      }
    };
    try {
      await eachLine(text, reading, visit, MAX_LINE_LENGTH);
      const { knapsack, below, ignored } = knapsackIn(rows);
      if (ignored.length > 0)
        reading.warn(`${text.label}:${ignored[0].line}: ${quoted(ignored[0])} is taken as a title, and ignored.`);
      reading.add(instanceOf(knapsack, below));
      return fitOf(knapsack, goal === 'best');
    } catch (error) {
      throw error instanceof UsageError ? new Misfit(undefined, error.message) : error;
    }
  },
};

const oneLine: Format = {
  ...lineFormat({ parse: parseKnapsack }, MAX_LINE_LENGTH),
  about: 'a knapsack a line',
  recognises: ({ opening }) => /^[ \t]*\d+[ \t]+\d+:\d+([ \t]+\d+:|[ \t]*$)/m.test(opening),
};

export const FORMATS: Format[] = [items, oneLine];
