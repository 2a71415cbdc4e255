// The _supports_ of each position in one column of a table, as sets of bits: the rows that have the position, or where the
// table is on two variables, the other's positions that go with it.
// @inline all
import { bitOf, keep, NONE, Variable, wordOf } from './variable.as';

/** Only words that are not 0 are stored. Those of a position are the entries from its start up to that of the next. */
export class Supports {
  starts: StaticArray<i32>;
  /** For each position, the entry in which a support was last found. */
  residues: StaticArray<i32>;
  /** For each entry. */
  indices: StaticArray<i32> = new StaticArray<i32>(0);
  words: StaticArray<u64> = new StaticArray<u64>(0);

  /** `cells` has the rows one after another. */
  constructor(scope: StaticArray<Variable>, column: i32, cells: StaticArray<i32>) {
    const width = scope.length;
    const span = scope[column].span;
    const starts = new StaticArray<i32>(span + 1);
    const latest = new StaticArray<i32>(span).fill(NONE);
    this.starts = starts;
    this.residues = latest;
    for (let row = 0; row * width < cells.length; row++) {
      const position = cells[row * width + column];
      const index = bitFor(cells, width, column, row) >> 6;
      starts[position] += <i32>(latest[position] !== index);
      latest[position] = index;
    }
    for (let position = 0; position < span; position++) starts[position + 1] += starts[position];

    // Each start is now an end, and moves back as its entries are filled in.
    this.indices = new StaticArray<i32>(starts[span] + 1);
    this.words = new StaticArray<u64>(starts[span] + 1);
    latest.fill(NONE);
    for (let row = cells.length / width - 1; row >= 0; row--) {
      const position = cells[row * width + column];
      const bit = bitFor(cells, width, column, row);
      starts[position] -= <i32>(latest[position] !== bit >> 6);
      this.indices[starts[position]] = latest[position] = bit >> 6;
      this.words[starts[position]] |= bitOf(bit);
    }
    // A position with no entry gets the spare one, which supports nothing.
    for (let position = 0; position < span; position++) {
      this.residues[position] = starts[latest[position] === NONE ? span : position];
    }
  }
}

function bitFor(cells: StaticArray<i32>, width: i32, column: i32, row: i32): i32 {
  return width === 2 ? cells[2 * row + 1 - column] : row;
}

/** Adds a position's supports to the set of bits at this address. */
export function addSupports(supports: Supports, position: i32, set: usize): void {
  const indices = supports.indices;
  const words = supports.words;
  for (let entry = supports.starts[position], end = supports.starts[position + 1]; entry < end; entry++) {
    const address = set + 8 * indices[entry];
    store<u64>(address, load<u64>(address) | words[entry]);
  }
}

/** Keeps the positions of one of the variable's words that have a support in the set of bits at this address. */
export function keepSupported(variable: Variable, index: i32, supports: Supports, set: usize): bool {
  const indices = supports.indices;
  const words = supports.words;
  let lacking: u64 = 0;
  for (let bits = wordOf(variable, index); bits !== 0; bits &= bits - 1) {
    const position = 64 * index + <i32>ctz(bits);
    let entry = supports.residues[position];
    if ((words[entry] & load<u64>(set + 8 * indices[entry])) !== 0) continue;
    const end = supports.starts[position + 1];
    for (entry = supports.starts[position]; entry < end; entry++) {
      if ((words[entry] & load<u64>(set + 8 * indices[entry])) !== 0) break;
    }
    if (entry < end) supports.residues[position] = entry;
    else lacking |= bits & (0 - bits);
  }
  return keep(variable, index, ~lacking);
}
