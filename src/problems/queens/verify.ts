import type { Instances } from '../../define.js';

export function verifyQueens({ n }: Instances['queens'], columns: ArrayLike<number>): string | undefined {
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
