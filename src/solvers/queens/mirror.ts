import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { lowBits, lowestBit, WORD_BITS } from '../bits.js';
import { Solutions } from '../solutions.js';

/**
 * The search of `bitmask`, with the first queen kept to the left half, middle included. The mirror image of a solution
 * is then never met, and is counted with it, unless that queen is in the middle column: there the search meets both.
 */
function search(
  queens: Uint8Array,
  row: number,
  columns: number,
  leftward: number,
  rightward: number,
  found: Solutions,
  probe: Probe,
): boolean {
  const n = queens.length;
  if (row === n) return found.add(queens, 2 * queens[0] === n + 1 ? 1 : 2);

  probe.check();
  const allowed = row === 0 ? lowBits((n + 1) >> 1) : columns;
  for (let untried = allowed & ~(leftward | rightward); untried !== 0; untried &= untried - 1) {
    const column = lowestBit(untried);
    const bit = 1 << column;
    queens[row] = column + 1;
    probe.place(row, column + 1);
    if (search(queens, row + 1, columns ^ bit, (leftward | bit) >>> 1, (rightward | bit) << 1, found, probe)) {
      return true;
    }
    probe.undo(row);
  }
  return false;
}

const solver: Solver<'queens'> = {
  name: 'mirror',
  problem: 'queens',
  idea: 'Tries only half of the first row, and counts each solution with its mirror image.',
  parent: 'bitmask',
  supports: ({ n }) => n <= WORD_BITS,
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(new Uint8Array(n), 0, lowBits(n), 0, 0, found, probe);
    return found.answer();
  },
};

export default solver;
