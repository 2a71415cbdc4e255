// The constraints that the package states for a user. Each has a `holds`, like any other, and also says what it means.
import { plural, printable, shorten } from '../text/words.js';

/** A rule on some variables, which count from 0. */
export interface Constraint {
  variables: number[];
  /** Is given the values of `variables`, in that order. */
  holds(...values: number[]): boolean;
}

/** The values, each times its weight, add up to at least `least` and at most `most`. Either may be infinite. */
export interface Sum {
  kind: 'sum';
  weights: number[];
  least: number;
  most: number;
}

/** The values are one of the rows, which are in ascending order. */
export interface Table {
  kind: 'table';
  width: number;
  rows: number[][];
}

/** Two values differ. All the pairs of one `allDifferent` share one such object. */
export interface Different {
  kind: 'different';
}

export type Meaning = Sum | Table | Different;

/** It is kept on `holds`, so a copy of a constraint with another `holds` has none. */
export function meaningOf({ holds }: Constraint): Meaning | undefined {
  return (holds as { meaning?: Meaning }).meaning;
}

function withMeaning(meaning: Meaning, holds: Constraint['holds']): Constraint['holds'] {
  return Object.assign(holds, { meaning });
}

/** A constraint for each pair of these variables: their values differ. */
export function allDifferent(variables: number[]): Constraint[] {
  refusing('allDifferent(variables)', variables);
  const holds = withMeaning({ kind: 'different' }, (one, other) => one !== other);
  return variables.flatMap((one, index) =>
    variables.slice(index + 1).map((other) => ({ variables: [one, other], holds })),
  );
}

const RELATIONS = ['=', '<=', '>='] as const;

/** The values of these variables, each times its weight, add up to `total`, or to at most or at least that. */
export function sum(
  variables: number[],
  relation: (typeof RELATIONS)[number],
  total: number,
  weights?: number[],
): Constraint {
  const refuse = refusing('sum(variables, relation, total, weights?)', variables);
  if (!RELATIONS.includes(relation)) {
    const advice = /^[<>]$/.test(relation) ? `. Write "${relation}=", and move the total by 1` : '';
    refuse(`has the relation ${shown(relation)}, and must have "=", "<=" or ">="${advice}`);
  }
  if (!Number.isInteger(total)) refuse(`has the total ${noInteger(total)}`);
  if (weights !== undefined && !Array.isArray(weights)) refuse('needs a list of weights, or none');
  const factors = weights ? [...weights] : variables.map(() => 1);
  const odd = factors.findIndex((weight) => !Number.isInteger(weight));
  if (odd >= 0) refuse(`has the weight ${noInteger(factors[odd])}`);

  const [least, most] = [relation === '<=' ? -Infinity : total, relation === '>=' ? Infinity : total];
  const holds = (...values: number[]): boolean => {
    let reached = 0;
    for (let at = 0; at < values.length; at++) reached += factors[at] * values[at];
    return least <= reached && reached <= most;
  };
  return { variables: [...variables], holds: withMeaning({ kind: 'sum', weights: factors, least, most }, holds) };
}

function noInteger(value: unknown): string {
  const advice = Number.isFinite(value) ? '. To add up fractions, count in a smaller unit, such as cents' : '';
  return `${shown(value)}, which is not an integer${advice}`;
}

/** The values of these variables, in this order, are one of the rows. */
export function table(variables: number[], rows: number[][]): Constraint {
  const refuse = refusing('table(variables, rows)', variables);
  if (!Array.isArray(rows)) refuse('needs a list of rows');
  const width = variables.length;
  const sorted = Array.from(rows, (row, index) => {
    if (!Array.isArray(row)) refuse(`has ${shown(row)} as rows[${index}], which must be a list of integers`);
    if (row.length !== width) refuse(`has ${plural(row.length, 'value')} in rows[${index}], not ${width}`);
    const odd = row.findIndex((value) => !Number.isInteger(value));
    if (odd >= 0) refuse(`has ${shown(row[odd])} in rows[${index}], and ${mustHoldIntegers(row[odd])}`);
    return row.slice();
  }).sort(compareRows);
  const holds = (...values: number[]): boolean => includesRow(sorted, values);
  return { variables: [...variables], holds: withMeaning({ kind: 'table', width, rows: sorted }, holds) };
}

function compareRows(one: number[], other: number[]): number {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return one[at] - other[at];
  return 0;
}

function includesRow(sorted: number[][], row: number[]): boolean {
  for (let [low, high] = [0, sorted.length]; low < high; ) {
    const middle = (low + high) >>> 1;
    const order = compareRows(sorted[middle], row);
    if (order === 0) return true;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return false;
}

/** Checks the variables. Returns a way to throw that says which call is meant, since it has no place in a list yet. */
function refusing(signature: string, variables: number[]): (flaw: string) => never {
  const refuse = (flaw: string): never => {
    throw new Error(`${signature} on ${shorten(shown(variables), 40)} ${flaw}`);
  };
  if (!Array.isArray(variables)) refuse('needs a list of variables first');
  const odd = variables.findIndex((variable) => !Number.isInteger(variable));
  if (odd >= 0)
    refuse(`has ${shorten(shown(variables[odd]), 40)} as a variable, which must be a number, counted from 0`);
  return refuse;
}

/** What is wrong with a sum or a table, now that its variables are known to have these domains. */
export function flawInMeaning(constraint: Constraint, domains: number[][]): string | undefined {
  const [meaning, { variables }] = [meaningOf(constraint), constraint];
  if (!meaning) return undefined;
  const width = meaning.kind === 'sum' ? meaning.weights.length : meaning.kind === 'table' ? meaning.width : 2;
  if (width !== variables.length) {
    const has = plural(width, meaning.kind === 'sum' ? 'weight' : 'column');
    return `is on ${plural(variables.length, 'variable')}, but has ${has}`;
  }
  if (meaning.kind !== 'sum') return undefined;
  const largest = (domain: number[]): number => domain.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const reach = variables.reduce(
    (reached, variable, at) => reached + Math.abs(meaning.weights[at]) * largest(domains[variable]),
    Math.min(Math.abs(meaning.least), Math.abs(meaning.most)),
  );
  return Number.isSafeInteger(reach)
    ? undefined
    : 'is a sum whose terms and total can add up to 2^53 or more, where numbers are no longer exact';
}

export function mustHoldIntegers(value: unknown): string {
  if (typeof value !== 'string') return 'must hold integers';
  if (/^\s*-?\d+\s*$/.test(value)) return 'must hold integers, not text. Number() reads one';
  return 'must hold integers. Put the words in a list, use their places in it as values, and give the list as valueNames';
}

export function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'string' ? `"${printable(value)}"` : String(value);
}
