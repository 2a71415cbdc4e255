// A puzzle starts as a full grid, from which givens are dug out.

import { silentProbe } from '../../../core/probes.js';
import type { Random } from '../../../core/random.js';
import { EMPTY, NONE } from '../../../solvers/sudoku/grid.js';
import { PencilMarks } from '../../../solvers/sudoku/pencil-marks.js';
import { mostConstrained } from '../../../solvers/sudoku/propagate.js';
import { type Sudoku, sudokuOf } from '../grid.js';
import { copyOf, isUnique } from './measure.js';

/** A random full grid. A large one that goes wrong early is quicker to begin again than to mend. */
export function fullGrid(size: number, random: Random): Sudoku {
  while (true) {
    const grid = new PencilMarks(sudokuOf(new Uint8Array(size * size)));
    if (fillAtRandom(grid, size, random, { nodes: 2 * size * size })) return sudokuOf(grid.cells);
  }
}

function fillAtRandom(grid: PencilMarks, size: number, random: Random, budget: { nodes: number }): boolean {
  if (!grid.propagate(silentProbe)) return false;
  const cell = mostConstrained(grid, silentProbe);
  if (cell === NONE) return true;

  const checkpoint = grid.checkpoint();
  for (const digit of random.shuffle(digitsOf(grid.masks[cell], size))) {
    if (budget.nodes-- <= 0) break;
    grid.fill(cell, digit);
    if (fillAtRandom(grid, size, random, budget)) return true;
    grid.rewind(checkpoint);
  }
  return false;
}

export function digitsOf(mask: number, size: number): number[] {
  const digits: number[] = [];
  for (let digit = 1; digit <= size; digit++) {
    if (mask & (1 << digit)) digits.push(digit);
  }
  return digits;
}

/** The cells that hold a given, in reading order. */
export function givensOf({ cells }: Sudoku): number[] {
  const givens: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== EMPTY) givens.push(cell);
  }
  return givens;
}

export function withCell(puzzle: Sudoku, cell: number, digit: number): Sudoku {
  const changed = copyOf(puzzle);
  changed.cells[cell] = digit;
  return changed;
}

/** Empties each of these cells in turn, unless the puzzle would no longer be `acceptable`. */
export function dig(grid: Sudoku, cells: number[], acceptable: (puzzle: Sudoku) => boolean): Sudoku {
  let puzzle = grid;
  for (const cell of cells) {
    const dug = withCell(puzzle, cell, EMPTY);
    if (acceptable(dug)) puzzle = dug;
  }
  return puzzle;
}

/** A puzzle whose one solution is this grid, dug in random order. At 9x9 it is minimal: it needs all its givens. */
export function uniquePuzzle(grid: Sudoku, random: Random): Sudoku {
  return dig(grid, random.permutation(grid.cells.length), isUnique);
}
