import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { countBits, lowestBit, WORD_BITS } from '../bits.js';
import { Solutions } from '../solutions.js';
import { EMPTY, NONE } from './board.js';
import { emptyMaskedBoard, lift, type MaskedBoard, put, safeSquares } from './masked-board.js';

/** Minimum remaining values: branch where there is least choice, and so meet dead ends early. */
function search(board: MaskedBoard, found: Solutions, probe: Probe): boolean {
  const row = mostConstrained(board, probe);
  if (row === NONE) return found.add(board.queens);

  for (let untried = safeSquares(board, row, probe); untried !== 0; untried &= untried - 1) {
    const column = lowestBit(untried);
    put(board, row, column);
    probe.place(row, column + 1);
    if (search(board, found, probe)) return true;
    lift(board, row, column);
    probe.undo(row);
  }
  return false;
}

/** The first of the empty rows with the fewest safe squares, or NONE. */
function mostConstrained(board: MaskedBoard, probe: Probe): number {
  probe.scan();
  let best = NONE;
  let fewest = board.n + 1;
  for (let row = 0; row < board.n && fewest > 0; row++) {
    if (board.queens[row] !== EMPTY) continue;
    const safe = countBits(safeSquares(board, row, probe));
    if (safe < fewest) {
      best = row;
      fewest = safe;
    }
  }
  return best;
}

const solver: Solver<'queens'> = {
  name: 'bitmask-mrv',
  problem: 'queens',
  idea: 'Takes the row with the fewest safe squares. Rows then fill in any order, so the masks change too: they are kept on a board and undone, not shifted and passed down.',
  parent: 'bitmask',
  supports: ({ n }) => n <= WORD_BITS,
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(emptyMaskedBoard(n), found, probe);
    return found.answer();
  },
};

export default solver;
