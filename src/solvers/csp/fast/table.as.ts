// A table on three variables or more keeps each position that is in a row that is left.
//
// While there are many, those rows are a set of bits: Compact-Table, by Demeulenaere and others. Once its words hold few
// rows each, they are listed instead.
// @inline all
import { levelOf, Propagator, VALUE_LOST } from './propagate.as';
import { dropListedRows, keepListed, listRows, RowList, rowListOf } from './row-list.as';
import { addSupports, keepSupported, Supports } from './supports.as';
import { overwrite, saveFields } from './trail.as';
import { ALL, addressOf, Variable, variablesOf, wordOf, wordsFor } from './variable.as';

/** Rows are listed once they are no more than this many, and so many more for each word that has any. */
const FEW_ROWS = 64;
const FEW_A_WORD = 12;

/** It has `amount` rows left. They lie in `count` words, or that is 0 while they are listed. */
class Table extends Propagator {
  supports: StaticArray<Supports>;
  list: RowList | null;
  /** The rows that are left, and the indices of their words, of which those that are not 0 come first. */
  rows: StaticArray<u64>;
  live: StaticArray<i32>;
  union: StaticArray<u64>;
  /** By column, the variable's words as they were when the table last pruned. */
  seen: StaticArray<StaticArray<u64>>;
  isNew: bool = true;

  constructor(scope: StaticArray<Variable>, cells: StaticArray<i32>) {
    super(scope, VALUE_LOST, levelOf(cells.length / scope.length));
    const rowCount = cells.length / scope.length;
    const words = wordsFor(rowCount);
    this.supports = new StaticArray<Supports>(scope.length);
    this.list = rowListOf(scope, cells);
    this.rows = new StaticArray<u64>(words).fill(ALL);
    this.live = new StaticArray<i32>(words);
    this.union = new StaticArray<u64>(words);
    this.seen = new StaticArray<StaticArray<u64>>(scope.length);
    this.amount = rowCount;
    this.count = words;
    this.rows[words - 1] = ALL >>> (64 * words - rowCount);
    for (let index = 0; index < words; index++) this.live[index] = index;
    for (let column = 0; column < scope.length; column++) {
      this.supports[column] = new Supports(scope, column, cells);
      this.seen[column] = new StaticArray<u64>(wordsFor(scope[column].span));
      memory.copy(changetype<usize>(this.seen[column]), addressOf(scope[column], 0), 8 * this.seen[column].length);
    }
  }

  prune(): bool {
    const scope = this.scope;
    const list = this.list;
    const before = this.isNew ? -1 : this.amount;
    this.isNew = false;
    /** The only column whose losses have dropped rows, which then has a row for each position. */
    let supported = -1;
    let isListed = this.count === 0;
    for (let column = 0; column < scope.length && !isListed; column++) {
      const isFirst = this.amount === before;
      if (dropRows(this, column)) supported = isFirst ? column : -1;
      if (this.amount === 0) return false;
      if (!list || this.amount > FEW_ROWS + FEW_A_WORD * this.count) continue;
      let listed = 0;
      for (let at = 0; at < this.count; at++) listed = listRows(list, listed, this.live[at], this.rows[this.live[at]]);
      setLeft(this, listed, 0);
      isListed = true;
    }
    if (list && isListed) {
      const left = dropListedRows(list, <i32>this.amount);
      if (left === 0 || left === before) return left > 0;
      setLeft(this, left, 0);
      keepListed(list, left);
    } else if (this.amount !== before) {
      for (let column = 0; column < scope.length; column++) {
        if (column !== supported && scope[column].size > 1) filter(this, column);
      }
    }
    return true;
  }
}

function setLeft(table: Table, rows: i32, words: i32): void {
  saveFields(table);
  table.amount = rows;
  table.count = words;
  table.level = levelOf(rows);
}

/** Drops the rows with a position that this column has lost. Returns whether there were any. */
function dropRows(table: Table, column: i32): bool {
  const variable = table.scope[column];
  const seen = table.seen[column];
  let lost = 0;
  for (let index = 0; index < seen.length; index++) lost += <i32>popcnt(seen[index] ^ wordOf(variable, index));
  if (lost === 0) return false;

  // The union is that of the supports of the positions that were lost, or of those that are left if they are fewer.
  const byLost = lost < variable.size;
  const live = table.live;
  const rows = table.rows;
  const count = table.count;
  const union = table.union;
  for (let at = 0; at < count; at++) union[live[at]] = 0;
  for (let index = 0; index < seen.length; index++) {
    const word = wordOf(variable, index);
    for (let bits = select(seen[index] ^ word, word, byLost); bits !== 0; bits &= bits - 1) {
      addSupports(table.supports[column], 64 * index + <i32>ctz(bits), changetype<usize>(union));
    }
    if (seen[index] !== word) overwrite<u64>(changetype<usize>(seen) + 8 * index, word);
  }

  const flip = select<u64>(ALL, 0, byLost);
  let liveCount = 0;
  let rowCount = 0;
  for (let at = 0; at < count; at++) {
    const index = live[at];
    const left = rows[index] & (union[index] ^ flip);
    if (left !== rows[index]) overwrite<u64>(changetype<usize>(rows) + 8 * index, left);
    live[at] = live[liveCount];
    live[liveCount] = index;
    liveCount += <i32>(left !== 0);
    rowCount += <i32>popcnt(left);
  }
  if (rowCount === table.amount) return false;
  setLeft(table, rowCount, liveCount);
  return true;
}

/** Some row is left, so the domain cannot become empty. */
function filter(table: Table, column: i32): void {
  const variable = table.scope[column];
  const seen = table.seen[column];
  for (let index = variable.low >> 6; index <= variable.high >> 6; index++) {
    keepSupported(variable, index, table.supports[column], changetype<usize>(table.rows));
    const word = wordOf(variable, index);
    if (seen[index] !== word) overwrite<u64>(changetype<usize>(seen) + 8 * index, word);
  }
}

/** It has at least one row. Each cell is a position that its variable has. */
export function addTable(numbers: StaticArray<f64>, cells: StaticArray<i32>): void {
  new Table(variablesOf(numbers), cells);
}
