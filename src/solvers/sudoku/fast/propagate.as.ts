// Propagation: sweeps that apply every rule to all nine boxes and all nine digits at once.
// `one` and `all` are the vectors at ONE and ALL, handed down so that they stay in registers.
//
// @inline all
import {
  ALL,
  and3,
  decrement,
  differ,
  dropLowest,
  ONE,
  or3,
  SINGLES,
  singleOf,
  storeTriad,
  TRIAD,
  TRIADS,
  twice,
  VECTOR,
  whereEmpty,
} from './board.as';

export const OPEN = 0;
export const DEAD = -1;
export const SOLVED = -2;

function cell(board: usize, row: usize, column: usize): v128 {
  return v128.load(board + row * TRIAD + column * VECTOR);
}

function singles(board: usize, row: usize): v128 {
  return v128.load(board + SINGLES + row * VECTOR);
}

/** Gives each box the field of the box `steps` further along its band, and leaves litter in a lane's top two bits. */
function alongBand(fields: v128, steps: i32): v128 {
  return v128.or(i32x4.shr_u(fields, 10 * steps), i32x4.shl(fields, 30 - 10 * steps));
}

/** Locked candidates: a digit stays in a triad only if the band's other two rows can hold it in the other two boxes. */
function fitBand(triad: v128, second: v128, third: v128): v128 {
  const oneWay = v128.and(alongBand(second, 1), alongBand(third, 2));
  const otherWay = v128.and(alongBand(second, 2), alongBand(third, 1));
  return v128.and(triad, v128.or(oneWay, otherWay));
}

/** The same for the columns of a stack. */
function fitStack(triad: v128, second: v128, third: v128): v128 {
  const oneWay = v128.and(i32x4.shuffle(second, second, 1, 2, 0, 3), i32x4.shuffle(third, third, 2, 0, 1, 3));
  const otherWay = v128.and(i32x4.shuffle(second, second, 2, 0, 1, 3), i32x4.shuffle(third, third, 1, 2, 0, 3));
  return v128.and(triad, v128.or(oneWay, otherWay));
}

/** Hidden triples: a triad with three digits that no other triad of its box has holds no more. With four, it is empty. */
function keepTriple(triad: v128, shared: v128, one: v128, all: v128): v128 {
  const own = v128.andnot(triad, shared);
  const pastTwo = dropLowest(dropLowest(own, all), all);
  return and3(triad, v128.or(own, whereEmpty(pastTwo, one, all)), whereEmpty(dropLowest(pastTwo, all), one, all));
}

/** Hidden singles: a cell with a digit that it shares with no other cell of its box holds no more. */
function keepSingle(candidates: v128, shared: v128, one: v128, all: v128): v128 {
  const own = v128.andnot(candidates, shared);
  return v128.and(candidates, v128.or(own, whereEmpty(own, one, all)));
}

function limitRow(board: usize, row: usize, digits: v128): void {
  v128.store(board + row * TRIAD, v128.and(cell(board, row, 0), digits));
  v128.store(board + row * TRIAD + VECTOR, v128.and(cell(board, row, 1), digits));
  v128.store(board + row * TRIAD + 2 * VECTOR, v128.and(cell(board, row, 2), digits));
}

/** Applies the rules of the triads that lie along rows. It leaves TRIADS and SINGLES stale, for `finishRow` to renew. */
function sweepRows(board: usize, triples: bool, one: v128, all: v128): void {
  const singles0 = singles(board, 0);
  const singles1 = singles(board, 1);
  const singles2 = singles(board, 2);
  const across0 = v128.andnot(v128.load(board, TRIADS), v128.or(singles1, singles2));
  const across1 = v128.andnot(v128.load(board, TRIADS + VECTOR), v128.or(singles0, singles2));
  const across2 = v128.andnot(v128.load(board, TRIADS + 2 * VECTOR), v128.or(singles0, singles1));
  let row0 = fitBand(across0, across1, across2);
  let row1 = fitBand(across1, across2, across0);
  let row2 = fitBand(across2, across0, across1);
  if (triples) {
    const shared = twice(row0, row1, row2);
    row0 = keepTriple(row0, shared, one, all);
    row1 = keepTriple(row1, shared, one, all);
    row2 = keepTriple(row2, shared, one, all);
  }
  limitRow(board, 0, row0);
  limitRow(board, 1, row1);
  limitRow(board, 2, row2);
}

function inColumn(board: usize, column: usize): v128 {
  return or3(cell(board, 0, column), cell(board, 1, column), cell(board, 2, column));
}

function twiceInColumn(board: usize, column: usize): v128 {
  return twice(cell(board, 0, column), cell(board, 1, column), cell(board, 2, column));
}

/**
 * Limits a row's cells to the digits of their columns, then applies both kinds of single. Neither waits for the other,
 * so the processor works on them side by side. The result has a guard bit clear where a cell was without a candidate.
 */
function finishRow(board: usize, row: usize, a: v128, b: v128, c: v128, shared: v128, one: v128, all: v128): v128 {
  const cellA = v128.and(cell(board, row, 0), a);
  const cellB = v128.and(cell(board, row, 1), b);
  const cellC = v128.and(cell(board, row, 2), c);
  const singleA = singleOf(cellA, one, all);
  const singleB = singleOf(cellB, one, all);
  const singleC = singleOf(cellC, one, all);
  const guards = and3(decrement(cellA, all), decrement(cellB, all), decrement(cellC, all));
  const left = v128.andnot(keepSingle(cellA, shared, one, all), v128.or(singleB, singleC));
  const middle = v128.andnot(keepSingle(cellB, shared, one, all), v128.or(singleA, singleC));
  const right = v128.andnot(keepSingle(cellC, shared, one, all), v128.or(singleA, singleB));
  const hidden = v128.andnot(or3(left, middle, right), shared);
  storeTriad(board, row, left, middle, right, v128.or(or3(singleA, singleB, singleC), hidden));
  return guards;
}

/** Applies the rules of the triads that lie along columns, then those of the cells. False on a contradiction. */
function sweepColumns(board: usize, triples: bool, one: v128, all: v128): bool {
  const downA = inColumn(board, 0);
  const downB = inColumn(board, 1);
  const downC = inColumn(board, 2);
  const twiceA = twiceInColumn(board, 0);
  const twiceB = twiceInColumn(board, 1);
  const twiceC = twiceInColumn(board, 2);
  let a = fitStack(downA, downB, downC);
  let b = fitStack(downB, downC, downA);
  let c = fitStack(downC, downA, downB);
  if (differ(or3(a, b, c), all)) return false;

  const inTwoColumns = twice(a, b, c);
  const inTwoCells = v128.or(inTwoColumns, or3(v128.and(a, twiceA), v128.and(b, twiceB), v128.and(c, twiceC)));
  if (triples) {
    a = keepTriple(a, inTwoColumns, one, all);
    b = keepTriple(b, inTwoColumns, one, all);
    c = keepTriple(c, inTwoColumns, one, all);
  }
  let guards = finishRow(board, 0, a, b, c, inTwoCells, one, all);
  guards = v128.and(guards, finishRow(board, 1, a, b, c, inTwoCells, one, all));
  guards = v128.and(guards, finishRow(board, 2, a, b, c, inTwoCells, one, all));
  return !v128.any_true(v128.andnot(i32x4.add(all, one), guards));
}

function placedDigits(board: usize): v128 {
  return or3(singles(board, 0), singles(board, 1), singles(board, 2));
}

export function filledCells(board: usize): i32 {
  const placed = placedDigits(board);
  return <i32>(popcnt(i64x2.extract_lane(placed, 0)) + popcnt(i64x2.extract_lane(placed, 1)));
}

/** In every box, the digits of the grid's whole row that passes through it. */
function wholeRow(board: usize, row: usize): v128 {
  const triads = v128.load(board + row * VECTOR, TRIADS);
  return or3(triads, alongBand(triads, 1), alongBand(triads, 2));
}

function wholeColumn(board: usize, column: usize): v128 {
  const triads = inColumn(board, column);
  return or3(triads, i32x4.shuffle(triads, triads, 1, 2, 0, 3), i32x4.shuffle(triads, triads, 2, 0, 1, 3));
}

/** The candidates of a row's cells, other than the lowest of each. */
function spareIn(board: usize, row: usize, all: v128): v128 {
  const a = dropLowest(cell(board, row, 0), all);
  return or3(a, dropLowest(cell(board, row, 1), all), dropLowest(cell(board, row, 2), all));
}

/** Of a board whose boxes have placed every digit: whether no cell took two, and every row and column has all nine. */
function isSolution(board: usize, all: v128): bool {
  const rows = and3(wholeRow(board, 0), wholeRow(board, 1), wholeRow(board, 2));
  const columns = and3(wholeColumn(board, 0), wholeColumn(board, 1), wholeColumn(board, 2));
  const spare = or3(spareIn(board, 0, all), spareIn(board, 1, all), spareIn(board, 2, all));
  return !differ(v128.andnot(v128.and(rows, columns), spare), all);
}

/**
 * Sweeps until the board is DEAD or SOLVED, or else OPEN: a sweep has placed no digit, so there is a cell to guess at.
 * Only the first sweep of a `careful` search looks for hidden triples.
 */
export function propagate(board: usize, careful: bool): i32 {
  const one = v128.load(ONE);
  const all = v128.load(ALL);
  let placed = placedDigits(board);
  let before = placed;
  let triples = careful;
  do {
    sweepRows(board, triples, one, all);
    if (!sweepColumns(board, triples, one, all)) return DEAD;
    triples = false;
    before = placed;
    placed = placedDigits(board);
    if (!differ(placed, all)) return isSolution(board, all) ? SOLVED : DEAD;
  } while (differ(placed, before));
  return OPEN;
}
