import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { type Board, emptyBoard, isSafe, lift, put } from './board.js';

/** Row by row. A call returns nothing, so its caller looks at what has been found to learn how it went. */
function search(board: Board, row: number, found: Solutions, probe: Probe): void {
  if (row === board.n) {
    found.add(board.queens);
    return;
  }

  for (let column = 0; column < board.n; column++) {
    if (!isSafe(board, row, column, probe)) continue;
    put(board, row, column);
    probe.place(row, column + 1);
    search(board, row + 1, found, probe);
    if (found.enough) return;
    lift(board, row, column);
    probe.undo(row);
  }
}

const solver: Solver<'queens'> = {
  name: 'naive',
  problem: 'queens',
  idea: 'Tries each column in the next row, and looks at shared state to learn whether it is done.',
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(emptyBoard(n), 0, found, probe);
    return found.answer();
  },
};

export default solver;
