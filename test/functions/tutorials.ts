// Functions as tutorials write them, in parts that the tests put together.
import { cli, parseCsv, scratch } from '../cli/harness.js';

export const WIKIPEDIA = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

const FITS = `
function fits(board, row, column, digit) {
  for (let i = 0; i < 9; i++) {
    if (board[row][i] === digit || board[i][column] === digit) return false;
    if (board[row - row % 3 + Math.floor(i / 3)][column - column % 3 + i % 3] === digit) return false;
  }
  return true;
}`;

/** A reading-order search called `fill`. */
export const fill = (empty = "'.'") => `${FITS}
function fill(board) {
  for (let row = 0; row < 9; row++) for (let column = 0; column < 9; column++) {
    if (board[row][column] !== ${empty}) continue;
    for (const digit of ${empty === "'.'" ? "'123456789'" : '[1, 2, 3, 4, 5, 6, 7, 8, 9]'}) {
      if (!fits(board, row, column, digit)) continue;
      board[row][column] = digit;
      if (fill(board)) return true;
      board[row][column] = ${empty};
    }
    return false;
  }
  return true;
}
`;

export const LEETCODE_JS = `${fill()}var solveSudoku = function (board) { fill(board); };\n`;

export const fillInPython = (empty = "'.'") => `
def fits(board, row, column, digit):
    box = [board[row - row % 3 + i // 3][column - column % 3 + i % 3] for i in range(9)]
    return digit not in board[row] + [other[column] for other in board] + box

def fill(board):
    for row in range(9):
        for column in range(9):
            if board[row][column] == ${empty}:
                for digit in ${empty === "'.'" ? "'123456789'" : 'range(1, 10)'}:
                    if fits(board, row, column, digit):
                        board[row][column] = digit
                        if fill(board):
                            return True
                        board[row][column] = ${empty}
                return False
    return True
`;

export const LEETCODE_PY = `${fillInPython()}
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        fill(board)
`;

/** `answer` is an expression of `boards`, each of which is its rows' columns from 0. */
export const queens = (name: string, answer: string) => `
function ${name}(n) {
  const boards = [];
  const place = (columns) => {
    if (columns.length === n) return void boards.push(columns);
    for (let column = 0; column < n; column++) {
      if (columns.every((other, row) => other !== column && Math.abs(other - column) !== columns.length - row)) place([...columns, column]);
    }
  };
  place([]);
  return ${answer};
}
`;

export const queensInPython = (name: string, answer: string) => `
def ${name}(n):
    def place(columns):
        if len(columns) == n:
            yield columns
        for column in range(n if len(columns) < n else 0):
            if all(abs(other - column) not in (0, len(columns) - row) for row, other in enumerate(columns)):
                yield from place(columns + [column])
    boards = place([])
    return ${answer}
`;

/** Counts these files on one set. Gives each one's row, and what was said beside the rows. */
export async function counted(files: Record<string, string>, ...args: string[]) {
  const cwd = scratch(Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${name}`, text])));
  const set = args.length > 0 ? args : ['classic/wikipedia'];
  const result = await cli([...set, '--solvers', 'class', '--count-only', '--format', 'csv'], { cwd });
  const rows = Object.fromEntries(parseCsv(result.stdout).map((row) => [row.solver.replace(/^class[/\\]/, ''), row]));
  return { ...result, rows };
}

/** Messages are wrapped, so the output comes on one line too. */
export async function checked(files: Record<string, string>, ...args: string[]) {
  const result = await cli(['check', ...(args.length > 0 ? args : Object.keys(files))], { cwd: scratch(files) });
  return { ...result, said: (result.stdout + result.stderr).replace(/\s+/g, ' ') };
}
