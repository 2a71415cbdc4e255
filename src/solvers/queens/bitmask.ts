import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { lowBits, lowestBit, WORD_BITS } from '../bits.js';
import { Solutions } from '../solutions.js';

/**
 * Row by row, with bit c of a mask for column c. `columns` are those without a queen. `leftward` and `rightward` are
 * the squares of this row that are attacked along a diagonal: from one row to the next, they shift by one.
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
  if (row === queens.length) return found.add(queens);

  probe.check();
  for (let untried = columns & ~(leftward | rightward); untried !== 0; untried &= untried - 1) {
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
  name: 'bitmask',
  problem: 'queens',
  idea: 'Keeps the free columns and the attacked diagonals as bit masks.',
  parent: 'boolean',
  supports: ({ n }) => n <= WORD_BITS,
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(new Uint8Array(n), 0, lowBits(n), 0, 0, found, probe);
    return found.answer();
  },
};

export default solver;
