import { FALSE, type Formula, TRUE, UNSET } from '../../solvers/sat/formula.js';
import { plural, shorten } from '../../text/words.js';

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
