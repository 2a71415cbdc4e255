import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { type Board, emptyBoard, isSafe, lift, put } from './board.js';

/** The tree has N^N leaves: 17 million at this size, and 387 million at the next. */
const MAX_N = 8;

/** Puts a queen anywhere in each row, and only then asks whether any two attack each other. */
function search(board: Board, row: number, found: Solutions, probe: Probe): boolean {
  if (row === board.n) return allSafe(board, probe) && found.add(board.queens);

  for (let column = 0; column < board.n; column++) {
    put(board, row, column);
    probe.place(row, column + 1);
    if (search(board, row + 1, found, probe)) return true;
    lift(board, row, column);
    probe.undo(row);
  }
  return false;
}

function allSafe(board: Board, probe: Probe): boolean {
  for (let row = 0; row < board.n; row++) {
    if (!isSafe(board, row, board.queens[row] - 1, probe)) return false;
  }
  return true;
}

const solver: Solver<'queens'> = {
  name: 'no-pruning',
  problem: 'queens',
  idea: 'Checks only full boards.',
  parent: 'boolean',
  supports: ({ n }) => n <= MAX_N,
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(emptyBoard(n), 0, found, probe);
    return found.answer();
  },
};

export default solver;
