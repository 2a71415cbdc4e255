import type { Solver } from '../../define.js';
import { buildMatrix, type Matrix, type Option, search } from '../exact-cover.js';
import { Solutions } from '../solutions.js';

/** A queen covers four items: its row and column, which must have one, and its two diagonals, which may. */
function matrixOf(n: number): Matrix {
  const diagonals = 2 * n - 1;
  const options: Option[] = [];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      const leftward = 2 * n + row + column;
      const rightward = 2 * n + diagonals + (n - 1 - row) + column;
      options.push({ variable: row, value: column + 1, items: [row, n + column, leftward, rightward] });
    }
  }
  return buildMatrix(2 * n + 2 * diagonals, 2 * n, options);
}

const solver: Solver<'queens'> = {
  name: 'dlx',
  problem: 'queens',
  idea: 'Exact cover by dancing links, always on the constraint with the fewest options.',
  counters: ['nodes', 'backtracks', 'scans', 'forced', 'max_depth'],
  solve({ n }, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    search(matrixOf(n), new Uint8Array(n), found, probe);
    return found.answer();
  },
};

export default solver;
