// DIMACS CNF: `c` comments, `p cnf VARIABLES CLAUSES`, and then each clause's literals with a 0 after them.
import type { Warn } from '../../../core/errors.js';
import { type Format, Misfit, type Text } from '../../../core/reader.js';
import type { Line } from '../../../sets/text.js';
import { plural, printable } from '../../../text/words.js';
import { numbersIn } from '../formula.js';
import { type CnfLines, checkLimit, cnfLinesOf, isClosed } from './cnf-lines.js';

export function isCnf({ extension = '', opening }: Text): boolean {
  return /^\.w?cnf$/.test(extension) || /^[ \t"]*p[ \t,;"]+(?:\w?cnf|xnf)\b/im.test(opening);
}

export const cnf: Format = {
  name: 'cnf',
  about: 'a formula in DIMACS',
  isWhole: true,
  hasSignature: isCnf,

  async read(text, reading, { goal = 'first' }) {
    const warn: Warn = (message) => reading.warn(`${text.label}: ${printable(message)}`);
    const lines = await cnfLinesOf(text, warn);
    const literals = lines.rows.join(' ');
    const numbers = numbersIn(literals);
    const highest = numbers.reduce((most, literal) => Math.max(most, Math.abs(literal)), 0);
    const zeros = numbers.reduce((count, literal) => count + Number(literal === 0), 0);
    const clauses = closedClauses(lines, literals, zeros, warn);

    const announced = lines.header?.variables ?? highest;
    const variables = Math.max(announced, highest);
    checkLimit(variables);
    if (highest > announced)
      warn(`the header says ${plural(announced, 'variable')}, but the clauses go up to ${highest}. All are read.`);
    const { line, kind } = otherCountIn(lines.asks, variables) ?? {};
    const fact = `it asks for a ${kind} count, and the solvers count whole models`;
    if (kind && goal !== 'first') throw new Misfit(line, `${fact}. Use --goal first, or remove such lines`);
    if (kind) warn(`${fact}. Only whether it has one can be told.`);
    reading.add({ input: `${variables} ${clauses}`.trim() });
    return true;
  },
};

/** The literals, with a 0 after each clause and nowhere else. Where zeros are too few or too many, the header must settle it. */
function closedClauses({ header, rows, firstOpenLine }: CnfLines, literals: string, zeros: number, warn: Warn): string {
  const isLastOpen = !isClosed(rows.at(-1) ?? '0');
  const clauses = zeros + Number(isLastOpen);
  const closed = isLastOpen ? `${literals} 0` : literals;
  if (isLastOpen && clauses === header?.clauses) warn('its last clause has no 0. Make sure that it is not cut short.');
  if (clauses === header?.clauses) return closed;
  if (clauses - 1 === header?.clauses && (closed === '0' || closed === '0 0' || closed.endsWith(' 0 0')))
    return closed.slice(0, -2);

  const open = rows.filter((row) => !isClosed(row)).length;
  const lacking = `${plural(open, 'line')} without a 0`;
  const said = header ? `the header says ${plural(header.clauses, 'clause')}` : 'it has no "p cnf" line';
  if (zeros + open === header?.clauses && !rows.includes('0')) {
    warn(`it has ${lacking}, from line ${firstOpenLine}. Each is taken to end a clause, since ${said}.`);
    return rows.map((row) => (isClosed(row) ? row : `${row} 0`)).join(' ');
  }

  const fact = `${said}, ${header ? 'but' : 'and'} it has ${plural(clauses, 'clause')}`;
  // One empty clause makes any formula unsatisfiable, so it is read only where the header counts it.
  if (/^0| 0 0/.test(closed)) {
    throw new Misfit(
      undefined,
      `${fact}, so a 0 by itself may be stray or an empty clause. Remove it, or mend the header`,
    );
  }
  if (open > 0 && clauses < (header?.clauses ?? Infinity)) {
    throw new Misfit(firstOpenLine, `${fact} and ${lacking}. It may be cut short, or have lost some zeros`);
  }
  if (clauses < (header?.clauses ?? 0))
    throw new Misfit(undefined, `${fact}. It may be cut short. If not, mend the header`);
  warn(`${fact}. All are read.`);
  return closed;
}

/** A projection onto every variable changes no count. */
function otherCountIn(asks: Line[], variables: number): { line: number; kind: string } | undefined {
  const weight = asks.find(({ text }) => text.includes('weight'));
  const shown = new Set(
    asks.flatMap(({ text }) => text.split(' ').map(Number)).filter((one) => one >= 1 && one <= variables),
  );
  if (weight) return { line: weight.line, kind: 'weighted' };
  return asks.length > 0 && shown.size < variables ? { line: asks[0].line, kind: 'projected' } : undefined;
}
