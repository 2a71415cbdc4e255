// DIMACS CNF: `c` comments, `p cnf VARIABLES CLAUSES`, and then each clause's literals with a 0 after them.
import type { Warn } from '../../../core/errors.js';
import type { Format, Text } from '../../../core/reader.js';
import { plural, printable } from '../../../text/words.js';
import { Body, broken, OPEN_END } from './cnf-body.js';

/** Numbers are written out this many at a time, so that no list of millions of strings is made. */
const PIECE = 65_536;

export function isCnf({ extension, opening }: Text): boolean {
  return extension === '.cnf' || /^[ \t"]*p[ \t,;"]+w?cnf\b/im.test(opening);
}

export const cnf: Format = {
  name: 'cnf',
  about: 'a formula in DIMACS',
  isWhole: true,
  recognises: isCnf,

  async read(text, reading) {
    const warn: Warn = (message) => reading.warn(`${text.label}: ${printable(message)}`);
    const body = await Body.of(text, warn);
    const numbers = closedClauses(body, warn);
    const { header, highestVariable } = body;
    if (header && highestVariable > header.variables) {
      warn(
        `the header says ${plural(header.variables, 'variable')}, but the clauses go up to ${highestVariable}. All are read.`,
      );
    }
    const pieces = [String(Math.max(header?.variables ?? 0, highestVariable))];
    for (let at = 0; at < numbers.length; at += PIECE) pieces.push(numbers.subarray(at, at + PIECE).join(' '));
    reading.add({ input: pieces.join(' ') });
    return 'proved';
  },
};

/** The literals, with a 0 after each clause and nowhere else. Where zeros are too few or too many, the header must settle it. */
function closedClauses(
  { header, numbers, zeros, openLines, firstOpenLine, hasLoneZero }: Body,
  warn: Warn,
): Int32Array {
  const clauses = zeros + Number(numbers.at(-1) === OPEN_END);
  const closed = closedAt(numbers, (at) => at === numbers.length - 1);
  if (clauses === header?.clauses) return closed;

  if (isEmptyClause(closed, closed.length - 1) && clauses - 1 === header?.clauses) return closed.subarray(0, -1);

  const lacking = `${plural(openLines, 'line')} without a 0`;
  const said = header ? `the header says ${plural(header.clauses, 'clause')}` : 'it has no "p cnf" line';
  if (zeros + openLines === header?.clauses && !hasLoneZero) {
    warn(`it has ${lacking}, from line ${firstOpenLine}. Each is taken to end a clause, since ${said}.`);
    return closedAt(numbers, () => true);
  }

  const disagreement = `${said}, ${header ? 'but' : 'and'} it has ${plural(clauses, 'clause')}`;
  // One empty clause makes any formula unsatisfiable, so it is read only where the header counts it.
  if (closed.some((_, at) => isEmptyClause(closed, at))) {
    throw broken(
      undefined,
      `${disagreement}, so a 0 by itself may be stray or an empty clause. Remove it, or mend the header`,
    );
  }
  if (openLines > 0 && clauses < (header?.clauses ?? Infinity)) {
    throw broken(firstOpenLine, `${disagreement} and ${lacking}. It may be cut short, or have lost some zeros`);
  }
  warn(`${disagreement}. It is read as it stands.`);
  return closed;
}

function isEmptyClause(closed: Int32Array, at: number): boolean {
  return closed[at] === 0 && (at === 0 || closed[at - 1] === 0);
}

/** An open end becomes a 0 where it ends a clause, and is left out elsewhere. */
function closedAt(numbers: Int32Array, endsClause: (at: number) => boolean): Int32Array {
  const closed = new Int32Array(numbers.length);
  let length = 0;
  for (let at = 0; at < numbers.length; at++) {
    if (numbers[at] !== OPEN_END) closed[length++] = numbers[at];
    else if (endsClause(at)) closed[length++] = 0;
  }
  return closed.subarray(0, length);
}
