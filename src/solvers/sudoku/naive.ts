import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { EMPTY, firstEmpty, fits, type Grid, gridOf, NONE } from './grid.js';

/** Reading order. A call returns nothing, so its caller looks at the grid to learn how it went. */
function search(grid: Grid, found: Solutions, probe: Probe): void {
  const cell = firstEmpty(grid, probe);
  if (cell === NONE) {
    found.add(grid.cells);
    return;
  }

  for (let digit = 1; digit <= grid.size; digit++) {
    if (!fits(grid, cell, digit, probe)) continue;
    grid.cells[cell] = digit;
    probe.place(cell, digit);
    search(grid, found, probe);
    if (firstEmpty(grid, probe) === NONE && found.enough) return;
    grid.cells[cell] = EMPTY;
    probe.undo(cell);
  }
}

const solver: Solver<'sudoku'> = {
  name: 'naive',
  problem: 'sudoku',
  idea: 'Tries each digit in the first empty cell, and rescans the grid to learn whether it is done.',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(gridOf(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
