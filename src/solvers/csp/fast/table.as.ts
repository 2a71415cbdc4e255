// A table keeps each position that some row still supports.
//
// A position's _supports_ are a set of bits, of which only the words from the first to the last that are not 0 are stored.
// In a table on two variables they are the other variable's positions. In a wider one they are rows, and the rows that are
// left are a set of bits too. That is Compact-Table, by Demeulenaere and others.
// @inline all
import { levelOf, Propagator, VALUE_LOST } from './propagate.as';
import { overwrite, saveFields } from './trail.as';
import { ALL, addressOf, bitOf, keep, Variable, variablesOf, wordOf, wordsFor } from './variable.as';

const ZERO = memory.data(8);

class Supports {
  first: i32 = i32.MAX_VALUE;
  last: i32 = -1;
  /** The word in which a support was last found. */
  residue: i32 = 0;
  /** Where word 0 would be. */
  words: usize = 0;
}

function wordIn(supports: Supports, index: i32): u64 {
  const isStored = <i32>(index >= supports.first) & <i32>(index <= supports.last);
  return load<u64>(select(supports.words + 8 * index, ZERO, isStored));
}

/** For one column, by position. `cells` has the rows one after another. */
function supportsOf(scope: StaticArray<Variable>, column: i32, cells: StaticArray<i32>): StaticArray<Supports> {
  const width = scope.length;
  const all = new StaticArray<Supports>(scope[column].span);
  for (let position = 0; position < all.length; position++) {
    all[position] = new Supports();
    if (width === 2 || all.length > 64) continue;
    all[position].first = 0;
    all[position].last = wordsFor(cells.length / width) - 1;
    all[position].words = changetype<usize>(new StaticArray<u64>(all[position].last + 1));
  }
  for (let pass = 0; pass < 2; pass++) {
    for (let row = 0; row * width < cells.length; row++) {
      const supports = all[cells[row * width + column]];
      const bit = width === 2 ? cells[2 * row + 1 - column] : row;
      supports.first = min(supports.first, bit >> 6);
      supports.last = max(supports.last, bit >> 6);
      if (pass === 0) continue;
      if (supports.words === 0) {
        supports.words =
          changetype<usize>(new StaticArray<u64>(supports.last - supports.first + 1)) - 8 * supports.first;
        supports.residue = supports.first;
      }
      store<u64>(supports.words + 8 * (bit >> 6), wordIn(supports, bit >> 6) | bitOf(bit));
    }
  }
  return all;
}

/** Its rows that are left are `amount` in number, and lie in `count` words. */
class Table extends Propagator {
  /** By column and then by position. */
  supports: StaticArray<StaticArray<Supports>> = new StaticArray<StaticArray<Supports>>(0);
  /** By column, the variable's words as they were when the table last pruned. */
  seen: StaticArray<StaticArray<u64>> = new StaticArray<StaticArray<u64>>(0);
  cells: StaticArray<i32> = new StaticArray<i32>(0);
  /** The rows that are left, and the indices of their words. Those that are not 0 come first. */
  rows: StaticArray<u64> = new StaticArray<u64>(0);
  live: StaticArray<i32> = new StaticArray<i32>(0);
  isNew: bool = true;

  prune(): bool {
    const scope = this.scope;
    let changes = 2 * <i32>this.isNew;
    let changed = 0;
    this.isNew = false;
    for (let column = 0; column < scope.length; column++) {
      const before = this.amount;
      dropRows(this, column);
      if (this.amount === 0) return false;
      changes += <i32>(this.amount < before);
      changed = select(column, changed, this.amount < before);
    }
    if (changes === 0) return true;

    let listed = 0;
    for (let column = 0; column < scope.length; column++) {
      const variable = scope[column];
      if (variable.size === 1 || (changes === 1 && column === changed)) continue;
      if (variable.high >= 64 || this.amount > ROWS_A_POSITION * variable.size) filterBySupports(this, column);
      else {
        if (listed === 0) listed = listRows(this);
        filterByRows(this, column, listed);
      }
    }
    return true;
  }
}

const ROWS_A_POSITION = 6;
const LISTED = memory.data(4 * 64 * ROWS_A_POSITION);
let mask = new StaticArray<u64>(0);

export function startTables(): void {
  mask = new StaticArray<u64>(0);
}

/** Drops the rows with a position that this column has lost. */
function dropRows(table: Table, column: i32): void {
  const variable = table.scope[column];
  const seen = table.seen[column];
  let lost = 0;
  for (let index = 0; index < seen.length; index++) lost += <i32>popcnt(seen[index] ^ wordOf(variable, index));
  if (lost === 0) return;

  const live = table.live;
  const rows = table.rows;
  const count = table.count;
  const union = mask;
  const byLost = lost < variable.size;
  for (let at = 0; at < count; at++) union[live[at]] = 0;
  for (let index = 0; index < seen.length; index++) {
    const word = wordOf(variable, index);
    for (let bits = select(seen[index] ^ word, word, byLost); bits !== 0; bits &= bits - 1) {
      const supports = table.supports[column][64 * index + <i32>ctz(bits)];
      const words = supports.words;
      if (supports.first === 0 && supports.last === rows.length - 1) {
        for (let at = 0; at < count; at++) union[live[at]] |= load<u64>(words + 8 * live[at]);
      } else for (let at = supports.first; at <= supports.last; at++) union[at] |= load<u64>(words + 8 * at);
    }
    if (seen[index] !== word) overwrite<u64>(changetype<usize>(seen) + 8 * index, word);
  }

  const flip = select<u64>(ALL, 0, byLost);
  let liveCount = 0;
  let rowCount: i64 = 0;
  for (let at = 0; at < count; at++) {
    const index = live[at];
    const left = rows[index] & (union[index] ^ flip);
    overwrite<u64>(changetype<usize>(rows) + 8 * index, left);
    live[at] = live[liveCount];
    live[liveCount] = index;
    liveCount += <i32>(left !== 0);
    rowCount += popcnt(left);
  }
  saveFields(table);
  table.count = liveCount;
  table.amount = rowCount;
  table.level = levelOf(<i32>rowCount);
}

/** Some row is left, so a domain cannot become empty. */
function keepInColumn(table: Table, column: i32, index: i32, positions: u64): void {
  const variable = table.scope[column];
  if ((wordOf(variable, index) & ~positions) === 0) return;
  keep(variable, index, positions);
  overwrite<u64>(changetype<usize>(table.seen[column]) + 8 * index, wordOf(variable, index));
}

function listRows(table: Table): i32 {
  const width = table.scope.length;
  let listed = 0;
  for (let at = 0; at < table.count; at++) {
    const index = table.live[at];
    for (let bits = table.rows[index]; bits !== 0; bits &= bits - 1) {
      store<i32>(LISTED + 4 * listed++, width * (64 * index + <i32>ctz(bits)));
    }
  }
  return listed;
}

function filterByRows(table: Table, column: i32, listed: i32): void {
  const cells = table.cells;
  let used: u64 = 0;
  for (let at = 0; at < listed; at++) used |= bitOf(cells[load<i32>(LISTED + 4 * at) + column]);
  keepInColumn(table, column, 0, used);
}

function filterBySupports(table: Table, column: i32): void {
  const variable = table.scope[column];
  const all = table.supports[column];
  const rows = table.rows;
  const live = table.live;
  for (let index = variable.low >> 6; index <= variable.high >> 6; index++) {
    let doubtful: u64 = 0;
    for (let bits = wordOf(variable, index); bits !== 0; bits &= bits - 1) {
      const supports = all[64 * index + <i32>ctz(bits)];
      doubtful |= select<u64>(
        bits & (0 - bits),
        0,
        (wordIn(supports, supports.residue) & rows[supports.residue]) === 0,
      );
    }
    for (let bits = doubtful; bits !== 0; bits &= bits - 1) {
      const supports = all[64 * index + <i32>ctz(bits)];
      let at = supports.first < supports.last ? table.count - 1 : -1;
      while (at >= 0 && (wordIn(supports, live[at]) & rows[live[at]]) === 0) at--;
      if (at < 0) continue;
      supports.residue = live[at];
      doubtful ^= bits & (0 - bits);
    }
    keepInColumn(table, column, index, ~doubtful);
  }
}

class PairTable extends Propagator {
  supports: StaticArray<StaticArray<Supports>> = new StaticArray<StaticArray<Supports>>(0);

  prune(): bool {
    return this.filter(0) && this.filter(1);
  }

  filter(column: i32): bool {
    const variable = this.scope[column];
    const other = this.scope[1 - column];
    const all = this.supports[column];
    for (let index = variable.low >> 6; index <= variable.high >> 6; index++) {
      let lacking: u64 = 0;
      for (let bits = wordOf(variable, index); bits !== 0; bits &= bits - 1) {
        const supports = all[64 * index + <i32>ctz(bits)];
        if ((wordIn(supports, supports.residue) & wordOf(other, supports.residue)) !== 0) continue;
        const last = min(supports.last, other.high >> 6);
        let at = max(supports.first, other.low >> 6);
        while (at <= last && (load<u64>(supports.words + 8 * at) & wordOf(other, at)) === 0) at++;
        if (at <= last) supports.residue = at;
        else lacking |= bits & (0 - bits);
      }
      if (!keep(variable, index, ~lacking)) return false;
    }
    return true;
  }
}

/** It has at least two variables and one row. Each cell is a position that its variable has. */
export function addTable(numbers: StaticArray<f64>, cells: StaticArray<i32>): void {
  const scope = variablesOf(numbers);
  const supports = new StaticArray<StaticArray<Supports>>(scope.length);
  for (let column = 0; column < scope.length; column++) supports[column] = supportsOf(scope, column, cells);
  if (scope.length === 2) {
    new PairTable(scope, VALUE_LOST, levelOf(scope[0].size + scope[1].size)).supports = supports;
    return;
  }

  const table = new Table(scope, VALUE_LOST, levelOf(cells.length / scope.length));
  const rowCount = cells.length / scope.length;
  const words = wordsFor(rowCount);
  table.supports = supports;
  table.rows = new StaticArray<u64>(words).fill(ALL);
  table.rows[words - 1] = ALL >>> (64 * words - rowCount);
  table.cells = cells;
  if (mask.length < words) mask = new StaticArray<u64>(words);
  table.live = new StaticArray<i32>(words);
  for (let index = 0; index < words; index++) table.live[index] = index;
  table.count = words;
  table.amount = rowCount;
  table.seen = new StaticArray<StaticArray<u64>>(scope.length);
  for (let column = 0; column < scope.length; column++) {
    const seen = new StaticArray<u64>(wordsFor(scope[column].span));
    memory.copy(changetype<usize>(seen), addressOf(scope[column], 0), 8 * seen.length);
    table.seen[column] = seen;
  }
}
