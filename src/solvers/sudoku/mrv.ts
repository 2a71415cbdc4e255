import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { EMPTY, fits, type Grid, gridOf, NONE } from './grid.js';

/** Minimum remaining values: branch where there is least choice, and so meet dead ends early. */
function search(grid: Grid, found: Solutions, probe: Probe): boolean {
  const cell = mostConstrained(grid, probe);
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

/** The first of the empty cells with the fewest legal digits, or NONE. */
function mostConstrained(grid: Grid, probe: Probe): number {
  probe.scan();
  let best = NONE;
  let fewest = grid.size + 1;
  for (let cell = 0; cell < grid.cells.length && fewest > 0; cell++) {
    if (grid.cells[cell] !== EMPTY) continue;
    let legal = 0;
    for (let digit = 1; digit <= grid.size; digit++) {
      if (fits(grid, cell, digit, probe)) legal++;
    }
    if (legal < fewest) {
      best = cell;
      fewest = legal;
    }
  }
  return best;
}

const solver: Solver<'sudoku'> = {
  name: 'mrv',
  problem: 'sudoku',
  idea: 'Minimum remaining values (MRV): takes the cell with the fewest legal digits.',
  parent: 'boolean',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(gridOf(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
