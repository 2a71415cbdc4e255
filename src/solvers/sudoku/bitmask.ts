import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { lowestBit } from '../bits.js';
import { Solutions } from '../solutions.js';
import { firstEmpty, NONE } from './grid.js';
import { candidates, clear, fill, type MaskedGrid, maskedGridOf } from './masked-grid.js';

/** Reading order, where three masks give all the legal digits of a cell at once. */
function search(grid: MaskedGrid, found: Solutions, probe: Probe): boolean {
  const cell = firstEmpty(grid, probe);
  if (cell === NONE) return found.add(grid.cells);

  for (let untried = candidates(grid, cell, probe); untried !== 0; untried &= untried - 1) {
    const digit = lowestBit(untried);
    fill(grid, cell, digit);
    probe.place(cell, digit);
    if (search(grid, found, probe)) return true;
    clear(grid, cell, digit);
    probe.undo(cell);
  }
  return false;
}

const solver: Solver<'sudoku'> = {
  name: 'bitmask',
  problem: 'sudoku',
  idea: 'Keeps the digits that each row, column and box lacks as a bit mask.',
  parent: 'boolean',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(maskedGridOf(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
