import type { Random } from '../../core/random.js';
import type { Sudoku } from './grid.js';

/** Relabels the digits, shuffles bands, stacks and the lines within them, and may transpose if boxes are square. */
export function randomSymmetry(puzzle: Sudoku, random: Random): Sudoku {
  const { size, boxRows, boxCols } = puzzle;
  const digits = [0, ...random.permutation(size).map((digit) => digit + 1)];
  const rows = shuffledLines(size, boxRows, random);
  const columns = shuffledLines(size, boxCols, random);
  const transposed = boxRows === boxCols && random.below(2) === 1;

  const cells = puzzle.cells.map((_, cell) => {
    const row = rows[Math.floor(cell / size)];
    const column = columns[cell % size];
    return digits[puzzle.cells[transposed ? column * size + row : row * size + column]];
  });
  return { ...puzzle, cells };
}

/** An order of the rows (or columns) in which those of one band (or stack) stay together. */
function shuffledLines(size: number, perBand: number, random: Random): number[] {
  const lines: number[] = [];
  for (const band of random.permutation(size / perBand)) {
    for (const line of random.permutation(perBand)) lines.push(band * perBand + line);
  }
  return lines;
}
