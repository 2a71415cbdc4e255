// The rows that a table has left, once they are few. A row is then up to four vectors, in which each column has some bytes
// with one bit set, so that one test covers all its columns.
// @inline all
import { bitOf, isNarrow, keep, Variable } from './variable.as';

const MOST_BYTES = 64;
/** A row's worth of bits, and room to write a word at its last byte. */
const BITS = memory.data(MOST_BYTES + 8, 16);

export class RowList {
  /** The addresses of rows. Those that are left come first. */
  rows: StaticArray<usize>;
  encoded: usize;

  constructor(
    readonly scope: StaticArray<Variable>,
    readonly bytes: i32,
    cells: StaticArray<i32>,
  ) {
    const count = cells.length / scope.length;
    this.rows = new StaticArray<usize>(count);
    this.encoded = changetype<usize>(new StaticArray<u8>(count * bytes + 8));
    for (let row = 0, cell = 0; row < count; row++) {
      for (let column = 0, at = this.encoded + row * bytes; column < scope.length; at += bytesOf(scope[column++])) {
        store<u64>(at, bitOf(cells[cell++]));
      }
    }
  }
}

function bytesOf(variable: Variable): i32 {
  return (variable.span + 7) >> 3;
}

/** Null if a row does not fit. */
export function rowListOf(scope: StaticArray<Variable>, cells: StaticArray<i32>): RowList | null {
  let bytes = 0;
  for (let column = 0; column < scope.length; column++) {
    if (!isNarrow(scope[column])) return null;
    bytes += bytesOf(scope[column]);
  }
  return bytes > MOST_BYTES ? null : new RowList(scope, (bytes + 15) & ~15, cells);
}

/** Lists the rows of one word of a set, after the `count` that are listed. Returns how many are then. */
export function listRows(list: RowList, count: i32, index: i32, word: u64): i32 {
  for (let bits = word; bits !== 0; bits &= bits - 1) {
    list.rows[count++] = list.encoded + list.bytes * (64 * index + <i32>ctz(bits));
  }
  return count;
}

/** Of the first `count` rows, it puts first those that have lost no position, and returns their number. */
export function dropListedRows(list: RowList, count: i32): i32 {
  const scope = list.scope;
  const rows = list.rows;
  const bytes = list.bytes;
  for (let column = 0, at = BITS; column < scope.length; at += bytesOf(scope[column++])) {
    store<u64>(at, scope[column].firstWord);
  }
  let left = 0;
  for (let at = 0; at < count; at++) {
    const row = rows[at];
    let lost = v128.andnot(v128.load(row), v128.load(BITS));
    if (bytes > 16) lost = v128.or(lost, v128.andnot(v128.load(row, 16), v128.load(BITS, 16)));
    if (bytes > 32) lost = v128.or(lost, v128.andnot(v128.load(row, 32), v128.load(BITS, 32)));
    if (bytes > 48) lost = v128.or(lost, v128.andnot(v128.load(row, 48), v128.load(BITS, 48)));
    rows[at] = rows[left];
    rows[left] = row;
    left += <i32>!v128.any_true(lost);
  }
  return left;
}

/** Keeps the positions of the first `count` rows, of which there is at least one. */
export function keepListed(list: RowList, count: i32): void {
  const scope = list.scope;
  const rows = list.rows;
  for (let offset = 0; offset < list.bytes; offset += 16) {
    let used = i64x2.splat(0);
    for (let at = 0; at < count; at++) used = v128.or(used, v128.load(rows[at] + offset));
    v128.store(BITS + offset, used);
  }
  for (let column = 0, at = BITS; column < scope.length; at += bytesOf(scope[column++])) {
    keep(scope[column], 0, load<u64>(at));
  }
}
