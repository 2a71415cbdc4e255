import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { EMPTY, firstEmpty, fits, type Grid, gridOf, NONE } from './grid.js';

/** The stack holds the cells filled so far. The digit in each says where its loop is to go on. */
function search(grid: Grid, found: Solutions, probe: Probe): void {
  const stack: number[] = [];
  let cell = firstEmpty(grid, probe);
  let digit = 1;

  while (true) {
    if (cell === NONE) {
      if (found.add(grid.cells)) return;
    } else {
      while (digit <= grid.size && !fits(grid, cell, digit, probe)) digit++;
      if (digit <= grid.size) {
        grid.cells[cell] = digit;
        probe.place(cell, digit);
        stack.push(cell);
        cell = firstEmpty(grid, probe);
        digit = 1;
        continue;
      }
    }

    const previous = stack.pop();
    if (previous === undefined) return;
    cell = previous;
    digit = grid.cells[cell] + 1;
    grid.cells[cell] = EMPTY;
    probe.undo(cell);
  }
}

const solver: Solver<'sudoku'> = {
  name: 'stack',
  problem: 'sudoku',
  idea: 'A loop and an explicit stack in place of recursion.',
  parent: 'boolean',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(gridOf(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
