// Counts N-Queens solutions, in AssemblyScript. Every solution has one border (border.as.ts), and symmetric borders
// have equally many solutions, so only the least border of each family is filled in (batches.as.ts).
import { addRow, clearRows, countFillings, placements } from './batches.as';
import { columnOf, isPeaceful, rowOf, SIDES, weightOf } from './border.as';

/** The address of two running totals, as f64: solutions, then nodes. The caller reads and resets them. */
export const TALLY = memory.data(16, 8);

function addToTally(solutions: u64, nodes: u64): void {
  store<f64>(TALLY, load<f64>(TALLY) + f64(solutions));
  store<f64>(TALLY, load<f64>(TALLY, 8) + f64(nodes), 8);
}

function countBorder(n: i32, border: u32, weight: i32): void {
  const last = n - 1;
  const all: u32 = (1 << n) - 1;
  let rows = all;
  let columns = all;
  // Bit `column - row + last` of `rising` and bit `column + row` of `falling` mark the diagonals taken.
  let rising: u64 = 0;
  let falling: u64 = 0;
  for (let side = 0; side < SIDES; side++) {
    const row = rowOf(border, side, last);
    const column = columnOf(border, side, last);
    rows &= ~(1 << row);
    columns &= ~(1 << column);
    rising |= u64(1) << (column - row + last);
    falling |= u64(1) << (column + row);
  }

  // The border takes the first and the last column, so the masks leave those out, and 16 bits last up to N = 18.
  clearRows();
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    const row = ctz(rest);
    addRow(row, (columns & ~u32((rising >> (last - row)) | (falling >> row))) >> 1);
  }
  const fillings = n <= 18 ? countFillings<u16>(columns >> 1) : countFillings<u32>(columns >> 1);
  addToTally(fillings * weight, placements + popcnt(all ^ rows));
}

/** A part is a choice of top, right and bottom queen. A least border has its top queen in the left half. */
export function partCount(n: i32): i32 {
  return ((n + 1) / 2) * n * n;
}

/** Adds the parts from `from` up to, but not including, `to` to the tally. */
export function countParts(n: i32, from: i32, to: i32): void {
  for (let part = from; part < to; part++) {
    const top = part / (n * n);
    const right = (part / n) % n;
    const bottom = part % n;
    // In a least border, no queen is nearer to a corner than the top one. If that is in a corner, it is the left one too.
    if (min(right, bottom) < top || max(right, bottom) >= n - top) continue;
    for (let left = top === 0 ? n - 1 : top; left < n - top; left++) {
      const border = (top << 24) | (right << 16) | (bottom << 8) | left;
      const weight = weightOf(border, n - 1);
      if (weight === 0 || !isPeaceful(border, n - 1)) continue;
      // Any image has the same count. The half turn, whose bottom queen is the one nearest a corner, takes fewest nodes.
      countBorder(n, rotl<u32>(border, 16), weight);
    }
  }
}
