import { silentProbe } from '../../../core/probes.js';
import type { Random } from '../../../core/random.js';
import { countBits, lowestBit } from '../../../solvers/bits.js';
import { EMPTY } from '../../../solvers/sudoku/grid.js';
import { candidates, clear, fill, type MaskedGrid, maskedGridOf } from '../../../solvers/sudoku/masked-grid.js';
import type { Sudoku } from '../grid.js';
import { copyOf } from './measure.js';

/**
 * About how many nodes the whole reading-order tree has, by Knuth's estimate: walk down at random, and suppose that the
 * branches not taken are like the one that was.
 */
export function estimateReadingOrder(puzzle: Sudoku, walks: number, random: Random): number {
  const grid = maskedGridOf(copyOf(puzzle));
  let total = 0;
  for (let walk = 0; walk < walks; walk++) total += nodesBelow(grid, 0, random);
  return Math.floor(total / walks);
}

function nodesBelow(grid: MaskedGrid, from: number, random: Random): number {
  let cell = from;
  while (cell < grid.cells.length && grid.cells[cell] !== EMPTY) cell++;
  let digits = cell < grid.cells.length ? candidates(grid, cell, silentProbe) : 0;
  const branches = countBits(digits);
  if (branches === 0) return 0;

  for (let skipped = random.below(branches); skipped > 0; skipped--) digits &= digits - 1;
  fill(grid, cell, lowestBit(digits));
  const below = nodesBelow(grid, cell + 1, random);
  clear(grid, cell, lowestBit(digits));
  return branches * (1 + below);
}
