// A position's _supports_ in a table, as a set of bits: the rows that have it, or where the table is on two variables, the
// other's positions that go with it. Only the words from the first to the last that are not 0 are stored.
// @inline all
import { bitOf, Variable } from './variable.as';

const ZERO = memory.data(8);

export class Supports {
  first: i32 = i32.MAX_VALUE;
  last: i32 = -1;
  /** The word in which a support was last found. */
  residue: i32 = 0;
  /** Where word 0 would be. */
  words: usize = 0;
}

export function wordIn(supports: Supports, index: i32): u64 {
  const isStored = <i32>(index >= supports.first) & <i32>(index <= supports.last);
  return load<u64>(select(supports.words + 8 * index, ZERO, isStored));
}

/** By column and then by position. `cells` has the rows one after another. */
export function supportsOf(scope: StaticArray<Variable>, cells: StaticArray<i32>): StaticArray<StaticArray<Supports>> {
  const columns = new StaticArray<StaticArray<Supports>>(scope.length);
  for (let column = 0; column < scope.length; column++) columns[column] = supportsInColumn(scope, column, cells);
  return columns;
}

function supportsInColumn(scope: StaticArray<Variable>, column: i32, cells: StaticArray<i32>): StaticArray<Supports> {
  const width = scope.length;
  const rows = cells.length / width;
  const all = new StaticArray<Supports>(scope[column].span);
  for (let position = 0; position < all.length; position++) all[position] = new Supports();
  for (let row = 0; row < rows; row++) {
    const supports = all[cells[row * width + column]];
    const index = (width === 2 ? cells[2 * row + 1 - column] : row) >> 6;
    supports.first = min(supports.first, index);
    supports.last = max(supports.last, index);
  }
  for (let position = 0; position < all.length; position++) {
    const supports = all[position];
    if (supports.last < 0) continue;
    supports.words = changetype<usize>(new StaticArray<u64>(supports.last - supports.first + 1)) - 8 * supports.first;
    supports.residue = supports.first;
  }
  for (let row = 0; row < rows; row++) {
    const bit = width === 2 ? cells[2 * row + 1 - column] : row;
    const address = all[cells[row * width + column]].words + 8 * (bit >> 6);
    store<u64>(address, load<u64>(address) | bitOf(bit));
  }
  return all;
}
