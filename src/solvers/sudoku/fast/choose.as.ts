// The choice of the cell to guess at.
//
// It works on planes. A plane is a set of cells in one vector: a box's field has bit 3r + c for its cell at row r and
// column c. A cell's spot is the number of its bit in the vector, 32 * band + 10 * stack + 3r + c.
//
// @inline all
import { EACH_FIELD, or3, TRIAD, twice, VECTOR } from './board.as';

const SPOTS = 96;

/** For each digit, the plane of the cells where it is a candidate. */
const PLANES = memory.data(9 * 16, 16);
/** For each spot, the plane of the cells in its row, column or box. */
const PEERS = memory.data(SPOTS * 16, 16);
/** For each spot, the plane of the cells in its band or stack. */
const NEAR = memory.data(SPOTS * 16, 16);
/** For each spot, the offset in a board of the lane that holds its candidates, and their shift in that lane. */
const LANE = memory.data(SPOTS);
const SHIFT = memory.data(SPOTS);

function spotAt(row: i32, column: i32): i32 {
  return 32 * (row / 3) + 10 * (column / 3) + 3 * (row % 3) + (column % 3);
}

function addSpot(plane: usize, spot: i32): void {
  store<u8>(plane + (spot >> 3), <i32>load<u8>(plane + (spot >> 3)) | (1 << (spot & 7)));
}

for (let cell = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  const spot = spotAt(row, column);
  store<u8>(LANE + spot, 16 * (3 * (row % 3) + (column % 3)) + 4 * (row / 3));
  store<u8>(SHIFT + spot, 10 * (column / 3));
  for (let other = 0; other < 81; other++) {
    const peer = spotAt(other / 9, other % 9);
    const sameBand = other / 27 === row / 3;
    const sameStack = (other % 9) / 3 === column / 3;
    if ((sameBand && sameStack) || other / 9 === row || other % 9 === column) addSpot(PEERS + 16 * spot, peer);
    if (sameBand || sameStack) addSpot(NEAR + 16 * spot, peer);
  }
}

export function laneOf(spot: usize): usize {
  return load<u8>(spot, LANE);
}

export function shiftOf(spot: usize): i32 {
  return load<u8>(spot, SHIFT);
}

export function candidatesOf(board: usize, spot: usize): i32 {
  return (load<i32>(board + laneOf(spot)) >> shiftOf(spot)) & 511;
}

/** For groups of 1 and of 3 bits: the first of every three groups of a field. */
const FIRST_BITS = memory.data<i32>([0o111 * EACH_FIELD, 0o111 * EACH_FIELD, 0o111 * EACH_FIELD, 0], 16);
const FIRST_TRIPLE = memory.data<i32>([7 * EACH_FIELD, 7 * EACH_FIELD, 7 * EACH_FIELD, 0], 16);

/** Transposes a 3x3 matrix whose rows are vectors `stride` bytes apart, and whose columns are groups of `width` bits. */
function transpose(from: usize, to: usize, stride: usize, width: i32, first: v128): void {
  const a = v128.load(from);
  const b = v128.load(from + stride);
  const c = v128.load(from + 2 * stride);
  const ab = v128.and(v128.xor(i32x4.shr_u(a, width), b), first);
  const ac = v128.and(v128.xor(i32x4.shr_u(a, 2 * width), c), first);
  const bc = v128.and(v128.xor(i32x4.shr_u(b, width), c), i32x4.shl(first, width));
  v128.store(to, v128.xor(a, v128.xor(i32x4.shl(ab, width), i32x4.shl(ac, 2 * width))));
  v128.store(to + stride, v128.xor(b, v128.xor(ab, i32x4.shl(bc, width))));
  v128.store(to + 2 * stride, v128.xor(c, v128.xor(ac, bc)));
}

/** Within each box, turns nine cells of nine digits into nine digits of nine cells. */
function fillPlanes(board: usize): void {
  const firstBits = v128.load(FIRST_BITS);
  transpose(board, PLANES, VECTOR, 1, firstBits);
  transpose(board + TRIAD, PLANES + TRIAD, VECTOR, 1, firstBits);
  transpose(board + 2 * TRIAD, PLANES + 2 * TRIAD, VECTOR, 1, firstBits);
  const firstTriple = v128.load(FIRST_TRIPLE);
  transpose(PLANES, PLANES, TRIAD, 3, firstTriple);
  transpose(PLANES + VECTOR, PLANES + VECTOR, TRIAD, 3, firstTriple);
  transpose(PLANES + 2 * VECTOR, PLANES + 2 * VECTOR, TRIAD, 3, firstTriple);
}

function plane(digit: usize): v128 {
  return v128.load(digit * VECTOR, PLANES);
}

/** The cells with two candidates; failing that, those with three; failing that, all with more. It fills PLANES. */
export function narrowestCells(board: usize): v128 {
  fillPlanes(board);
  // Adds up the planes, three at a time: each carry stands for two candidates, and `odd` for one.
  const odd0 = v128.xor(v128.xor(plane(0), plane(1)), plane(2));
  const carry0 = twice(plane(0), plane(1), plane(2));
  const odd1 = v128.xor(v128.xor(plane(3), plane(4)), plane(5));
  const carry1 = twice(plane(3), plane(4), plane(5));
  const odd2 = v128.xor(v128.xor(plane(6), plane(7)), plane(8));
  const carry2 = twice(plane(6), plane(7), plane(8));
  const odd = v128.xor(v128.xor(odd0, odd1), odd2);
  const carry3 = twice(odd0, odd1, odd2);
  const someCarry = or3(carry0, carry1, carry2);
  const fourOrMore = v128.or(twice(carry0, carry1, carry2), v128.and(someCarry, carry3));
  const twoOrThree = v128.andnot(v128.or(someCarry, carry3), fourOrMore);
  const two = v128.andnot(twoOrThree, odd);
  if (v128.any_true(two)) return two;
  return v128.any_true(twoOrThree) ? twoOrThree : fourOrMore;
}

function lowestSpot(low: i64, high: i64): usize {
  return <usize>select(ctz(low), 64 + ctz(high), low !== 0);
}

export function firstSpot(cells: v128): usize {
  return lowestSpot(i64x2.extract_lane(cells, 0), i64x2.extract_lane(cells, 1));
}

/** Those of the cells that are in neither the spot's band nor its stack. */
export function farFrom(spot: usize, cells: v128): v128 {
  return v128.andnot(cells, v128.load(spot * VECTOR, NEAR));
}

/**
 * The spot of the narrowest cell whose guess will tell most: it scores 1 for each peer that shares its lowest or
 * highest candidate, and 3 if that peer is one of the narrowest too, since the guess may then fill it.
 */
export function bestSpot(board: usize, narrowest: v128): usize {
  const narrowLow = i64x2.extract_lane(narrowest, 0);
  const narrowHigh = i64x2.extract_lane(narrowest, 1);
  let best = 0;
  let low = narrowLow;
  let high = narrowHigh;
  // One loop over both halves, since each loop's end is a branch that the processor cannot foresee.
  do {
    const spot = lowestSpot(low, high);
    high &= high - i64(low === 0);
    low &= low - 1;
    const candidates = candidatesOf(board, spot);
    const holders = v128.or(plane(ctz(candidates)), plane(31 ^ clz(candidates)));
    const touched = v128.and(holders, v128.load(spot * VECTOR, PEERS));
    const touchedLow = i64x2.extract_lane(touched, 0);
    const touchedHigh = i64x2.extract_lane(touched, 1);
    const narrow = popcnt(touchedLow & narrowLow) + popcnt(touchedHigh & narrowHigh);
    const score = <i32>(popcnt(touchedLow) + popcnt(touchedHigh) + 2 * narrow);
    best = max(best, (score << 7) | <i32>spot);
  } while (low | high);
  return best & 127;
}
