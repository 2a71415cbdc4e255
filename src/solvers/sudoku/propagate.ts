import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { countBits, lowestBit } from '../bits.js';
import { Solutions } from '../solutions.js';
import { EMPTY, NONE } from './grid.js';
import { PencilMarks } from './pencil-marks.js';

/** Deduces what it can, and guesses only when it must. */
function search(grid: PencilMarks, found: Solutions, probe: Probe): boolean {
  if (!grid.propagate(probe)) return false;
  const cell = mostConstrained(grid, probe);
  if (cell === NONE) return found.add(grid.cells);

  const checkpoint = grid.checkpoint();
  for (let untried = grid.masks[cell]; untried !== 0; untried &= untried - 1) {
    const digit = lowestBit(untried);
    grid.fill(cell, digit);
    probe.place(cell, digit);
    if (search(grid, found, probe)) return true;
    grid.rewind(checkpoint);
    probe.undo(cell);
  }
  return false;
}

/** The first of the empty cells with the fewest legal digits, or NONE. After propagation none has under two. */
export function mostConstrained(grid: PencilMarks, probe: Probe): number {
  probe.scan();
  let best = NONE;
  let fewest = grid.cells.length;
  for (let cell = 0; cell < grid.cells.length && fewest > 2; cell++) {
    if (grid.cells[cell] !== EMPTY) continue;
    const legal = countBits(grid.masks[cell]);
    if (legal < fewest) {
      best = cell;
      fewest = legal;
    }
  }
  return best;
}

const solver: Solver<'sudoku'> = {
  name: 'propagate',
  problem: 'sudoku',
  idea: 'Fills in naked and hidden singles before each guess.',
  parent: 'bitmask-mrv',
  counters: ['nodes', 'backtracks', 'scans', 'forced', 'max_depth'],
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(new PencilMarks(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
