import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { type Board, emptyBoard, isSafe, put } from './board.js';

/** Each branch gets a board of its own, so there is nothing to restore. */
function search(board: Board, row: number, found: Solutions, probe: Probe): boolean {
  if (row === board.n) return found.add(board.queens);

  for (let column = 0; column < board.n; column++) {
    if (!isSafe(board, row, column, probe)) continue;
    const branch = { n: board.n, squares: board.squares.slice(), queens: board.queens.slice() };
    put(branch, row, column);
    probe.place(row, column + 1);
    if (search(branch, row + 1, found, probe)) return true;
    probe.undo(row);
  }
  return false;
}

const solver: Solver<'queens'> = {
  name: 'copy',
  problem: 'queens',
  idea: 'Copies the state at each branch in place of restoring it.',
  parent: 'boolean',
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(emptyBoard(n), 0, found, probe);
    return found.answer();
  },
};

export default solver;
