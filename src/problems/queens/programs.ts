// How other people's programs print a solution: each row's column, each queen's row and column, or the board.
import { afterHeading, fromOne, numbersOn, type ProgramForms } from '../../core/program-forms.js';
import type { Board } from './board.js';

const QUEEN = /[Q1♛♕]/iu;
const FRAME = /[\s|,'"[\]│┃║]/g;
const RULE = /^[\s+=─-╿-]*$/;

export const programs: ProgramForms<Board> = {
  form: "each row's column on one line, as in 2,4,1,3",
  solutionAt: (lines, last, { n }) => boardUpTo(lines, last, n) ?? listOn(lines[last], n),
};

function listOn(line: string, n: number): number[] | undefined {
  const numbers = numbersOn(line) ?? [];
  if (numbers.some((number) => number < 0)) return undefined;
  const values = fromOne(numbers);
  // A row of a board, drawn in noughts and ones, is no list.
  if (n > 2 && numbers.every((number) => number <= 1)) return undefined;
  if (values.length === n) return n === 1 && numbers[0] !== 1 && !/[[(]/.test(line) ? undefined : values;
  if (values.length !== 2 * n || !/[[(]\s*\d+[\s,]+\d+\s*[\])]/.test(line)) return undefined;
  const columns = new Array<number>(n).fill(0);
  for (let at = 0; at < values.length; at += 2) if (values[at] <= n) columns[values[at] - 1] = values[at + 1];
  return columns;
}

/** A row is N squares, of which one is a queen. Rules and blank lines may stand between rows. */
function boardUpTo(lines: string[], last: number, n: number): number[] | undefined {
  const columns: number[] = [];
  for (let at = last; at >= 0 && columns.length < n; at--) {
    if (at < last && RULE.test(lines[at])) continue;
    // The first row may stand behind a prompt.
    const row = afterHeading(lines[at]);
    const squares = [...row.replace(FRAME, '')];
    const queens = squares.flatMap((square, column) => (QUEEN.test(square) ? column + 1 : []));
    if (squares.length !== n || queens.length !== 1 || /[2-9]/.test(row)) return undefined;
    columns.unshift(queens[0]);
  }
  return columns.length === n ? columns : undefined;
}
