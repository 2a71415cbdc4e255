import { FALSE, type Formula, TRUE, UNSET } from '../../solvers/sat/formula.js';
import { plural, shorten } from '../../text/words.js';

/** The one model of a formula without variables. */
const EMPTY = '{}';

export function literalsOf(values: ArrayLike<number>): number[] {
  return Array.from(values, (value, index) => (value === TRUE ? index + 1 : -index - 1));
}

/** The literals may come in any order. A variable that has none, or has both, is left at 0 for the verifier to find. */
export function valuesOf(literals: number[], variables: number): Uint8Array | undefined {
  if (literals.some((literal) => literal === 0 || Math.abs(literal) > variables)) return undefined;
  const values = new Uint8Array(variables);
  for (const literal of literals) values[Math.abs(literal) - 1] |= literal > 0 ? TRUE : FALSE;
  return values.map((value) => (value === (TRUE | FALSE) ? 0 : value));
}

export function formatModel(values: ArrayLike<number>): string {
  return literalsOf(values).join(',') || EMPTY;
}

export function parseModel(word: string, variables: number): Uint8Array | undefined {
  const literals = word === EMPTY ? [] : word.split(',');
  return literals.every((literal) => /^-?\d+$/.test(literal)) ? valuesOf(literals.map(Number), variables) : undefined;
}

/** As SAT solvers print a model. */
export function drawModel(values: ArrayLike<number>): string {
  const lines = [...literalsOf(values), 0].join(' ').match(/\S.{0,77}(?= |$)/g) ?? [];
  return ['s SATISFIABLE', ...lines.map((line) => `v ${line}`)].join('\n');
}

export function verifyModel({ variables, literals, starts }: Formula, values: ArrayLike<number>): string | undefined {
  if (values.length !== variables)
    return `it has ${plural(values.length, 'value')} for ${plural(variables, 'variable')}`;
  for (let index = 0; index < variables; index++) {
    const value = values[index];
    if (value === TRUE || value === FALSE) continue;
    if (value === UNSET) return `x${index + 1} must be given exactly one value`;
    return `x${index + 1} has the value ${JSON.stringify(value)}, not ${TRUE} (true) or ${FALSE} (false)`;
  }
  const holds = (literal: number): boolean => values[Math.abs(literal) - 1] === (literal > 0 ? TRUE : FALSE);
  for (let clause = 0; clause + 1 < starts.length; clause++) {
    const [start, end] = [starts[clause], starts[clause + 1]];
    let at = start;
    while (at < end && !holds(literals[at])) at++;
    if (at === end) return `the clause "${shorten([...literals.subarray(start, end), 0].join(' '), 60)}" is false`;
  }
  return undefined;
}
