import type { Probe } from '../../core/solver.js';
import type { Solver } from '../../define.js';
import { countBits, lowestBit } from '../bits.js';
import { Solutions } from '../solutions.js';
import { EMPTY, NONE } from './grid.js';
import { candidates, clear, fill, type MaskedGrid, maskedGridOf } from './masked-grid.js';

/** Minimum remaining values: branch where there is least choice, and so meet dead ends early. */
function search(grid: MaskedGrid, found: Solutions, probe: Probe): boolean {
  const cell = mostConstrained(grid, probe);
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

/** The first of the empty cells with the fewest legal digits, or NONE. */
function mostConstrained(grid: MaskedGrid, probe: Probe): number {
  probe.scan();
  let best = NONE;
  let fewest = grid.size + 1;
  for (let cell = 0; cell < grid.cells.length && fewest > 0; cell++) {
    if (grid.cells[cell] !== EMPTY) continue;
    const legal = countBits(candidates(grid, cell, probe));
    if (legal < fewest) {
      best = cell;
      fewest = legal;
    }
  }
  return best;
}

const solver: Solver<'sudoku'> = {
  name: 'bitmask-mrv',
  problem: 'sudoku',
  idea: 'Takes the cell with the fewest legal digits, counted from the masks.',
  parent: 'bitmask',
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(maskedGridOf(puzzle), found, probe);
    return found.answer();
  },
};

export default solver;
