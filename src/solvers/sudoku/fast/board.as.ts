// The layout of a board, and arithmetic on it.
//
// A vector has one field for each box: its 32-bit lane is the box's band, and its place in the lane is the box's stack.
//
//   lane 0: box 2, box 1, box 0     lane 1: box 5, box 4, box 3     lane 2: box 8, box 7, box 6     lane 3: unused
//   a lane: 00 g987654321 g987654321 g987654321
//
// A field is a set of digits under a guard bit g, which catches the carry when all fields are added to at once.
// A triad is the three cells that a box shares with a row or a column. A board is fifteen vectors:
//
//   3r + c        the candidates of the cell at row r and column c of each box
//   TRIADS + r    the candidates of the three cells of row r, together
//   SINGLES + r   the digits that are placed among them: a cell's only candidate, or with no other cell in the box
//
// Invariants: guard bits and lane 3 are zero. Every change to a row of cells ends in `storeTriad`, which renews
// its TRIADS and SINGLES. A digit that this last step places joins SINGLES the next time.
//
// @inline all

export const VECTOR: usize = 16;
export const TRIAD: usize = 3 * VECTOR;
export const TRIADS: usize = 9 * VECTOR;
export const SINGLES: usize = 12 * VECTOR;
export const BOARD: usize = 15 * VECTOR;

/** Times a set of digits: that set in the three fields of a lane. */
export const EACH_FIELD: i32 = 1 | (1 << 10) | (1 << 20);

/** 1 in every field, and all nine digits in every field. V8 would rebuild a literal vector at each use. */
export const ONE = memory.data<i32>([EACH_FIELD, EACH_FIELD, EACH_FIELD, 0], 16);
export const ALL = memory.data<i32>([511 * EACH_FIELD, 511 * EACH_FIELD, 511 * EACH_FIELD, 0], 16);

export function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

/** The bits set in at least two of the three. */
export function twice(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

export function and3(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c);
}

export function differ(a: v128, b: v128): bool {
  return v128.any_true(v128.xor(a, b));
}

/** Each field less one. Its guard bit is set unless it was empty. */
export function decrement(fields: v128, all: v128): v128 {
  return i32x4.add(fields, all);
}

export function dropLowest(fields: v128, all: v128): v128 {
  return v128.and(fields, decrement(fields, all));
}

/** A mask: all digits where the field is empty, and none elsewhere. */
export function whereEmpty(fields: v128, one: v128, all: v128): v128 {
  return i32x4.add(v128.and(i32x4.shr_u(decrement(fields, all), 9), one), all);
}

/** The fields that hold one digit, and nothing elsewhere. */
export function singleOf(fields: v128, one: v128, all: v128): v128 {
  return v128.and(fields, whereEmpty(dropLowest(fields, all), one, all));
}

/** Stores the cells of the triads in one row of the boxes, and the digits that are placed among them. */
export function storeTriad(board: usize, row: usize, a: v128, b: v128, c: v128, placed: v128): void {
  v128.store(board + row * TRIAD, a);
  v128.store(board + row * TRIAD, b, VECTOR);
  v128.store(board + row * TRIAD, c, 2 * VECTOR);
  v128.store(board + row * VECTOR, or3(a, b, c), TRIADS);
  v128.store(board + row * VECTOR, placed, SINGLES);
}

/** Stores cells that givens or a guess have changed, striking each single from the two cells beside it. */
export function settleTriad(board: usize, row: usize, a: v128, b: v128, c: v128): void {
  const one = v128.load(ONE);
  const all = v128.load(ALL);
  const singleA = singleOf(a, one, all);
  const singleB = singleOf(b, one, all);
  const singleC = singleOf(c, one, all);
  const left = v128.andnot(a, v128.or(singleB, singleC));
  const middle = v128.andnot(b, v128.or(singleA, singleC));
  const right = v128.andnot(c, v128.or(singleA, singleB));
  storeTriad(board, row, left, middle, right, or3(singleA, singleB, singleC));
}
