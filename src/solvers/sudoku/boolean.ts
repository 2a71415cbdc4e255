import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { EMPTY, firstEmpty, fits, type Grid, gridOf, NONE } from './grid.js';

/** Reading order, and the recursion itself reports when to stop. */
function search(grid: Grid, found: Solutions, probe: Probe): boolean {
  const cell = firstEmpty(grid, probe);
  if (cell === NONE) return found.add(grid.cells);

  for (let digit = 1; digit <= grid.size; digit++) {
    if (!fits(grid, cell, digit, probe)) continue;
    grid.cells[cell] = digit;
    probe.place(cell, digit);
    if (search(grid, found, probe)) return true;
    grid.cells[cell] = EMPTY;
    probe.undo(cell);
  }
  return false;
}

const solver: Solver<'sudoku'> = {
  name: 'boolean',
  problem: 'sudoku',
  idea: 'The recursion returns whether to stop.',
  parent: 'naive',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(gridOf(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
