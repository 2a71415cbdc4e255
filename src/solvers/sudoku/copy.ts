import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { firstEmpty, fits, type Grid, gridOf, NONE } from './grid.js';

/** Each branch gets a grid of its own, so there is nothing to restore. */
function search(grid: Grid, found: Solutions, probe: Probe): boolean {
  const cell = firstEmpty(grid, probe);
  if (cell === NONE) return found.add(grid.cells);

  for (let digit = 1; digit <= grid.size; digit++) {
    if (!fits(grid, cell, digit, probe)) continue;
    const branch = { size: grid.size, shape: grid.shape, cells: grid.cells.slice() };
    branch.cells[cell] = digit;
    probe.place(cell, digit);
    if (search(branch, found, probe)) return true;
    probe.undo(cell);
  }
  return false;
}

const solver: Solver<'sudoku'> = {
  name: 'copy',
  problem: 'sudoku',
  idea: 'Copies the state at each branch in place of restoring it.',
  parent: 'boolean',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(gridOf(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
