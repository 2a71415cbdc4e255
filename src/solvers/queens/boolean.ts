import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { type Board, emptyBoard, isSafe, lift, put } from './board.js';

/** Row by row, and the recursion itself reports when to stop. */
function search(board: Board, row: number, found: Solutions, probe: Probe): boolean {
  if (row === board.n) return found.add(board.queens);

  for (let column = 0; column < board.n; column++) {
    if (!isSafe(board, row, column, probe)) continue;
    put(board, row, column);
    probe.place(row, column + 1);
    if (search(board, row + 1, found, probe)) return true;
    lift(board, row, column);
    probe.undo(row);
  }
  return false;
}

const solver: Solver<'queens'> = {
  name: 'boolean',
  problem: 'queens',
  idea: 'The recursion returns whether to stop.',
  parent: 'naive',
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(emptyBoard(n), 0, found, probe);
    return found.answer();
  },
};

export default solver;
