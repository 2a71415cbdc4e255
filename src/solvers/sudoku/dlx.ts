import type { Solver } from '../../define.js';
import { buildMatrix, copyMatrix, type Matrix, type Option, search, takeOption } from '../exact-cover.js';
import { Solutions } from '../solutions.js';
import { EMPTY, type Grid, gridOf } from './grid.js';
import type { Shape } from './shape.js';

/** The matrix of the empty grid of each shape. */
const emptyMatrices = new Map<Shape, Matrix>();

/** A digit in a cell covers four items: the cell, and that digit in its row, its column and its box. */
function emptyMatrix({ size, shape }: Grid): Matrix {
  const area = size * size;
  const options: Option[] = [];
  for (let cell = 0; cell < area; cell++) {
    const units = [shape.rowOf[cell], size + shape.columnOf[cell], 2 * size + shape.boxOf[cell]];
    for (let digit = 1; digit <= size; digit++) {
      const items = [cell, ...units.map((unit) => area + unit * size + digit - 1)];
      options.push({ variable: cell, value: digit, items });
    }
  }
  return buildMatrix(4 * area, 4 * area, options);
}

function matrixOf(grid: Grid): Matrix {
  const empty = emptyMatrices.get(grid.shape) ?? emptyMatrix(grid);
  emptyMatrices.set(grid.shape, empty);
  const matrix = copyMatrix(empty);
  grid.cells.forEach((digit, cell) => {
    if (digit !== EMPTY) takeOption(matrix, cell * grid.size + digit - 1);
  });
  return matrix;
}

const solver: Solver<'sudoku'> = {
  name: 'dlx',
  problem: 'sudoku',
  idea: 'Exact cover by dancing links, always on the constraint with the fewest options.',
  counters: ['nodes', 'backtracks', 'scans', 'forced', 'max_depth'],
  solve(puzzle, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(matrixOf(gridOf(puzzle)), puzzle.cells, found, probe);
    return found.answer();
  },
};

export default solver;
