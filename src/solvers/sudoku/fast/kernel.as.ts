// The search of the solver `fast`, in AssemblyScript. Read board.as.ts first, for the data layout and its invariants.
import { BOARD } from './board.as';
import { GRID, readGrid, writeGrid } from './grid.as';
import { guess } from './guess.as';
import { DEAD, filledCells, OPEN, propagate, SOLVED } from './propagate.as';

export { GRID };
/** The number of guesses of the last `solve`, as an f64. */
export const GUESSES = memory.data(8, 8);

/** The boards still to be searched. Each has more cells filled than the one below it, so 82 are enough. */
const STACK = memory.data(82 * <i32>BOARD, 16);

/** With fewer cells filled before the first guess, the search may be long, and its first guesses matter most. */
const FILLED_FOR_HASTE = 34;

/** A search is hasty until the puzzle proves hard, by too few filled cells or by a dead end. Both ways miss nothing. */
let careful = false;

/**
 * Returns DEAD, SOLVED, or how many guesses it made: none if the board is to be swept again, with care.
 * A function of its own because V8 swaps in optimized code only at a call: a long first solve gets it too.
 */
function visit(board: usize): i32 {
  const outcome = propagate(board, careful);
  if (outcome !== OPEN) return outcome;
  if (careful || filledCells(board) >= FILLED_FOR_HASTE) return guess(board, careful);
  careful = true;
  return 0;
}

/** Counts the solutions of GRID up to `maxSolutions`, and leaves the first there. An f64 counts exactly to 2^53. */
export function solve(maxSolutions: f64): f64 {
  let count: f64 = 0;
  let guesses: i64 = 0;
  let board = STACK;
  careful = false;
  readGrid(board);
  do {
    const outcome = visit(board);
    if (outcome === DEAD) {
      careful = true;
      board -= BOARD;
    } else if (outcome === SOLVED) {
      if (++count === 1) writeGrid(board);
      board -= BOARD;
    } else {
      guesses += outcome;
      board += <usize>outcome * BOARD;
    }
  } while (board >= STACK && count < maxSolutions);
  store<f64>(GUESSES, <f64>guesses);
  return count;
}
