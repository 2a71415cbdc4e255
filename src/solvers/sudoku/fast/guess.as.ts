// A guess, which splits a board in two.
//
// @inline all
import { BOARD, settleTriad, TRIAD, VECTOR } from './board.as';
import { bestSpot, candidatesOf, farFrom, firstSpot, laneOf, narrowestCells, shiftOf } from './choose.as';

/** For each band, a vector that has only its lane set. */
const BAND_MASKS = memory.data(3 * 16, 16);
for (let band = 0; band < 3; band++) store<i32>(BAND_MASKS + 16 * band + 4 * band, -1);

/** Takes digits from a cell. It writes a whole vector, since a load that spans a narrower store must wait for it. */
function strike(board: usize, spot: usize, digits: i32): void {
  const vector = board + (laneOf(spot) & ~15);
  const struck = v128.and(i32x4.splat(digits << shiftOf(spot)), v128.load(VECTOR * (spot >> 5), BAND_MASKS));
  v128.store(vector, v128.andnot(v128.load(vector), struck));

  const row = laneOf(spot) / TRIAD;
  const triad = board + row * TRIAD;
  settleTriad(board, row, v128.load(triad), v128.load(triad, VECTOR), v128.load(triad, 2 * VECTOR));
}

/** Copies three vectors to the next board. `memory.copy` would be a call out of WebAssembly. */
function copyUp(at: usize): void {
  v128.store(at, v128.load(at), BOARD);
  v128.store(at, v128.load(at, VECTOR), BOARD + VECTOR);
  v128.store(at, v128.load(at, 2 * VECTOR), BOARD + 2 * VECTOR);
}

/** Makes the next board a copy with one more cell filled, and rules that digit out of the cell on this one. */
function split(board: usize, spot: usize): void {
  const candidates = candidatesOf(board, spot);
  const digit = candidates & -candidates;
  copyUp(board);
  copyUp(board + TRIAD);
  copyUp(board + 2 * TRIAD);
  copyUp(board + 3 * TRIAD);
  copyUp(board + 4 * TRIAD);
  strike(board, spot, digit);
  strike(board + BOARD, spot, candidates ^ digit);
}

/**
 * Returns how many guesses it made, each on the copy that the last one left. A careful search makes the best one.
 * A hasty one makes up to three, in different bands and stacks, so that the same sweeps follow up all of them.
 */
export function guess(board: usize, careful: bool): i32 {
  let cells = narrowestCells(board);
  if (careful) {
    split(board, bestSpot(board, cells));
    return 1;
  }
  let guesses = 0;
  do {
    const spot = firstSpot(cells);
    split(board + <usize>guesses * BOARD, spot);
    guesses++;
    cells = farFrom(spot, cells);
  } while (v128.any_true(cells));
  return guesses;
}
