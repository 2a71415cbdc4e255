import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { type Board, EMPTY, emptyBoard, isSafeBothWays, lift, NONE, put } from './board.js';

/** Minimum remaining values: branch where there is least choice, and so meet dead ends early. */
function search(board: Board, found: Solutions, probe: Probe): boolean {
  const row = mostConstrained(board, probe);
  if (row === NONE) return found.add(board.queens);

  for (let column = 0; column < board.n; column++) {
    if (!isSafeBothWays(board, row, column, probe)) continue;
    put(board, row, column);
    probe.place(row, column + 1);
    if (search(board, found, probe)) return true;
    lift(board, row, column);
    probe.undo(row);
  }
  return false;
}

/** The first of the empty rows with the fewest safe squares, or NONE. */
function mostConstrained(board: Board, probe: Probe): number {
  probe.scan();
  let best = NONE;
  let fewest = board.n + 1;
  for (let row = 0; row < board.n && fewest > 0; row++) {
    if (board.queens[row] !== EMPTY) continue;
    let safe = 0;
    for (let column = 0; column < board.n; column++) {
      if (isSafeBothWays(board, row, column, probe)) safe++;
    }
    if (safe < fewest) {
      best = row;
      fewest = safe;
    }
  }
  return best;
}

const solver: Solver<'queens'> = {
  name: 'mrv',
  problem: 'queens',
  idea: 'Minimum remaining values (MRV): takes the row with the fewest safe squares.',
  parent: 'boolean',
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(emptyBoard(n), found, probe);
    return found.answer();
  },
};

export default solver;
