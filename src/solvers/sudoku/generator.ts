import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { Solutions } from '../solutions.js';
import { EMPTY, firstEmpty, fits, type Grid, gridOf, NONE } from './grid.js';

/** Yields each cell as it is filled. The pause travels up through every `yield*` to whoever drives the search. */
function* search(grid: Grid, found: Solutions, probe: Probe): Generator<number, boolean> {
  const cell = firstEmpty(grid, probe);
  if (cell === NONE) return found.add(grid.cells);

  for (let digit = 1; digit <= grid.size; digit++) {
    if (!fits(grid, cell, digit, probe)) continue;
    grid.cells[cell] = digit;
    probe.place(cell, digit);
    yield cell;
    if (yield* search(grid, found, probe)) return true;
    grid.cells[cell] = EMPTY;
    probe.undo(cell);
  }
  return false;
}

const solver: Solver<'sudoku'> = {
  name: 'generator',
  problem: 'sudoku',
  idea: 'The recursion is a generator that pauses at each placement.',
  parent: 'boolean',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    const steps = search(gridOf(puzzle), found, probe);
    while (!steps.next().done);
    return found.answer();
  },
};

export default solver;
