// Between a board and the grid that JavaScript sees.
//
// @inline all
import { settleTriad, TRIAD, VECTOR } from './board.as';

/** A byte for each cell in reading order, 0 for empty. */
export const GRID = memory.data(81, 16);

/** For each value of a cell, its candidates. */
const CANDIDATES = memory.data(10 * 4, 4);
for (let value = 0; value <= 9; value++) store<i32>(CANDIDATES + 4 * value, value === 0 ? 511 : 1 << (value - 1));

function readField(at: usize): i32 {
  return load<i32>(4 * <usize>load<u8>(at), CANDIDATES);
}

function readLane(at: usize): i32 {
  return readField(at) | (readField(at + 3) << 10) | (readField(at + 6) << 20);
}

/** The cell at `at`, which is in the first box, and those in the same place of the other boxes. */
function readVector(at: usize): v128 {
  return i32x4(readLane(at), readLane(at + 27), readLane(at + 54), 0);
}

export function readGrid(board: usize): void {
  for (let row: usize = 0; row < 3; row++) {
    const at = GRID + 9 * row;
    settleTriad(board, row, readVector(at), readVector(at + 1), readVector(at + 2));
  }
}

function writeLane(at: usize, fields: i32): void {
  store<u8>(at, ctz(fields) + 1);
  store<u8>(at, ctz(fields >> 10) + 1, 3);
  store<u8>(at, ctz(fields >> 20) + 1, 6);
}

function writeVector(at: usize, vector: usize): void {
  writeLane(at, load<i32>(vector));
  writeLane(at + 27, load<i32>(vector, 4));
  writeLane(at + 54, load<i32>(vector, 8));
}

/** The board must be solved. */
export function writeGrid(board: usize): void {
  for (let row: usize = 0; row < 3; row++) {
    const at = GRID + 9 * row;
    const triad = board + row * TRIAD;
    writeVector(at, triad);
    writeVector(at + 1, triad + VECTOR);
    writeVector(at + 2, triad + 2 * VECTOR);
  }
}
