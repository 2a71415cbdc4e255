// The one-line form of a board is its N. A variable is a row, and its value the column of its queen, from 1.
import type { Constraints } from '../../core/constraints.js';
import { UsageError } from '../../core/errors.js';

export type Board = { n: number };

export const MAX_N = 200;

export function parseBoard(line: string): Board {
  const n = Number(line);
  if (!/^\d+$/.test(line) || n < 1 || n > MAX_N) {
    throw new UsageError(`N must be a whole number from 1 to ${MAX_N}, not "${line}"`);
  }
  return { n };
}

export function drawBoard({ n }: Board, columns: (number | undefined)[]): string {
  const lines = Array.from({ length: n }, (_, index) => index);
  const rows = lines.map((row) => `│ ${lines.map((column) => (columns[row] === column + 1 ? 'Q' : '.')).join(' ')} │`);
  const rule = '─'.repeat(2 * n + 1);
  return [`┌${rule}┐`, ...rows, `└${rule}┘`].join('\n');
}

export function verifyQueens({ n }: Board, columns: ArrayLike<number>): string | undefined {
  if (columns.length !== n) return `it has ${columns.length} rows, not ${n}`;
  for (let row = 0; row < n; row++) {
    const column = columns[row];
    if (!Number.isInteger(column) || column < 1 || column > n) {
      return `row ${row + 1} has its queen in column ${JSON.stringify(column)}, not a number from 1 to ${n}`;
    }
    for (let above = 0; above < row; above++) {
      const apart = Math.abs(columns[above] - column);
      if (apart === 0 || apart === row - above)
        return `the queens of rows ${above + 1} and ${row + 1} attack each other`;
    }
  }
  return undefined;
}

/** One constraint for each pair of rows: their queens share no column and no diagonal. */
export function constraints({ n }: Board): Constraints {
  const rows = Array.from({ length: n }, (_, row) => row);
  const columns = rows.map((row) => row + 1);
  return {
    domains: rows.map(() => columns),
    names: rows.map((row) => `row ${row + 1}`),
    constraints: rows.flatMap((upper) =>
      rows.slice(upper + 1).map((lower) => ({
        variables: [upper, lower],
        holds: (one: number, other: number) => one !== other && Math.abs(one - other) !== lower - upper,
      })),
    ),
  };
}
