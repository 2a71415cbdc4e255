// Prints 25x25 puzzles with 45% of their cells given, for docs/problems.md. Each has at least one solution.
// Usage: npx tsx scripts/large-grids.ts [COUNT]
import { Random } from '../src/core/random.js';
import { fullGrid } from '../src/problems/sudoku/generator/dig.js';
import { formatCells } from '../src/problems/sudoku/grid.js';

const SIZE = 25;
const CELLS = SIZE * SIZE;
const SHARE_GIVEN = 0.45;

for (let seed = 1; seed <= Number(process.argv[2] ?? 20); seed++) {
  const random = new Random(seed);
  const { cells } = fullGrid(SIZE, random);
  for (const cell of random.permutation(CELLS).slice(Math.round(SHARE_GIVEN * CELLS))) cells[cell] = 0;
  console.log(formatCells(cells));
}
