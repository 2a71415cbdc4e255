// A formula's one-line form: the number of variables, then each clause with a 0 after it, as in `3 1 -2 0 2 3 0`.

import { UsageError } from '../../core/errors.js';
import type { Formula } from '../../solvers/sat/formula.js';
import { plural, printable, shorten, withCommas } from '../../text/words.js';

export const MAX_VARIABLES = 2_000_000;

const [SPACE, MINUS, ZERO, NINE] = [' ', '-', '0', '9'].map((character) => character.charCodeAt(0));

export function clausesOf({ literals, starts }: Formula): number[][] {
  return Array.from(starts.subarray(1), (end, clause) => [...literals.subarray(starts[clause], end)]);
}

export function formatFormula(variables: number, clauses: number[][]): string {
  return [variables, ...clauses.map((clause) => [...clause, 0].join(' '))].join(' ');
}

/** Drops a literal that its clause repeats, and a clause that has both signs of a variable, since it always holds. */
export function parseFormula(line: string): Formula {
  const numbers = numbersIn(line);
  const variables = numbers[0];
  if (!(variables >= 0 && variables <= MAX_VARIABLES)) {
    throw new UsageError(`a formula starts with its number of variables, up to ${withCommas(MAX_VARIABLES)}`);
  }
  if (numbers.length > 1 && numbers.at(-1) !== 0) throw new UsageError('the last clause has no 0 after it');

  const literals = new Int32Array(numbers.length);
  const starts = [0];
  /** Each variable's literal in the clause at hand, or 0. */
  const inClause = new Int32Array(variables + 1);
  let length = 0;
  let alwaysHolds = false;
  for (let at = 1; at < numbers.length; at++) {
    const literal = numbers[at];
    const variable = Math.abs(literal);
    if (variable > variables) {
      throw new UsageError(`the literal ${literal} is out of range: the formula has ${plural(variables, 'variable')}`);
    }
    if (literal === 0) {
      const start = starts[starts.length - 1];
      for (let member = start; member < length; member++) inClause[Math.abs(literals[member])] = 0;
      if (alwaysHolds) length = start;
      else starts.push(length);
      alwaysHolds = false;
    } else if (inClause[variable] === 0) inClause[variable] = literals[length++] = literal;
    else alwaysHolds ||= inClause[variable] !== literal;
  }
  return { variables, literals: literals.slice(0, length), starts: Int32Array.from(starts) };
}

/** A line may be megabytes long, and is parsed before every timed solve, so it is not split into words. */
export function numbersIn(line: string): Int32Array {
  const numbers = new Int32Array((line.length + 1) >> 1);
  let count = 0;
  for (let at = 0; at < line.length; at++) {
    if (line.charCodeAt(at) <= SPACE) continue;
    const start = at;
    const isNegative = line.charCodeAt(at) === MINUS;
    const firstDigit = isNegative ? ++at : at;
    let number = 0;
    for (let code = line.charCodeAt(at); code >= ZERO && code <= NINE; code = line.charCodeAt(++at)) {
      number = number * 10 + code - ZERO;
    }
    if (at === firstDigit || line.charCodeAt(at) > SPACE || number >= 2 ** 31) {
      const [word] = line.slice(start, start + 40).split(/[ \t]/);
      throw new UsageError(
        `"${shorten(printable(word), 20)}" is not a literal. A formula is written as 3 1 -2 0 2 3 0`,
      );
    }
    numbers[count++] = isNegative ? -number : number;
  }
  return numbers.subarray(0, count);
}
