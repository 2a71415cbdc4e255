// A magic square: the numbers from 1 to n * n, each once, so that every row, column and diagonal has the same sum.
//
//   npm run bench -- solve 5 --problem ./examples/problems/magic-square.ts
import { allDifferent, type Constraints, defineProblem, sum } from 'backtrack-bench';

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

function parse(line: string): number {
  if (!/^([1-9]|1\d|20)$/.test(line)) throw new Error('give the side of the square, from 1 to 20');
  return Number(line);
}

/** A variable is a cell, in reading order. */
function constraints(n: number): Constraints {
  const cells = range(n * n);
  const rows = range(n).map((row) => cells.slice(row * n, row * n + n));
  const columns = range(n).map((column) => rows.map((row) => row[column]));
  const diagonals = [rows.map((row, at) => row[at]), rows.map((row, at) => row[n - 1 - at])];
  const total = (n * (n * n + 1)) / 2;
  return {
    domains: cells.map(() => cells.map((cell) => cell + 1)),
    constraints: [...allDifferent(cells), ...[...rows, ...columns, ...diagonals].map((line) => sum(line, '=', total))],
    names: cells.map((cell) => `r${Math.floor(cell / n) + 1}c${(cell % n) + 1}`),
  };
}

export default defineProblem({
  name: 'magic-square',
  parse,
  constraints,
  draw: (n, numbers) => range(n).map((row) => range(n).map((column) => numbers[row * n + column] ?? '.')),
  sets: { squares: ({ n }) => [`${n}`] },
  sizes: [3, 4],
  picks: { replay: { solvers: ['csp-forward', 'csp-bounds'] } },
});
