// What the generator asks about a puzzle. No function here changes the puzzle that it is given.
import { CountingProbe, NodeLimitReached, silentProbe } from '../../../core/probes.js';
import type { Random } from '../../../core/random.js';
import type { Solver } from '../../../define.js';
import { countBits, lowestBit } from '../../../solvers/bits.js';
import fast from '../../../solvers/sudoku/fast.js';
import { EMPTY } from '../../../solvers/sudoku/grid.js';
import { candidates, clear, fill, type MaskedGrid, maskedGridOf } from '../../../solvers/sudoku/masked-grid.js';
import { PencilMarks } from '../../../solvers/sudoku/pencil-marks.js';
import propagate from '../../../solvers/sudoku/propagate.js';
import type { Sudoku } from '../grid.js';
import { randomSymmetry } from '../symmetry.js';

/** Where `fast` does not apply, a count gets this many nodes. Without a limit, a 25x25 grid could take years. */
const COUNT_MAX_NODES = 100;

const TYPICAL_OF = 9;

/** Hardness is on a logarithmic scale with this many steps to a doubling. */
export const DOUBLING = 256;

const scratch: Sudoku = { size: 9, boxRows: 3, boxCols: 3, cells: new Uint8Array(81) };

export function copyOf(puzzle: Sudoku): Sudoku {
  return { ...puzzle, cells: puzzle.cells.slice() };
}

/**
 * The number of solutions, up to `most`; undefined if that is too hard to tell, which a 9x9 puzzle never is. Nothing
 * else is taken from `fast`, so that tuning it cannot change what a seed gives.
 */
export function countSolutions(puzzle: Sudoku, most: number): number | undefined {
  if (puzzle.size !== scratch.size) {
    return withinLimit(() => propagate.solve(copyOf(puzzle), most, new CountingProbe(COUNT_MAX_NODES)).count);
  }
  scratch.cells.set(puzzle.cells);
  return fast.solve(scratch, most, silentProbe).count;
}

export function isUnique(puzzle: Sudoku): boolean {
  return countSolutions(puzzle, 2) === 1;
}

/** The puzzle with all its singles filled in, or undefined if they lead to a contradiction. */
export function afterSingles(puzzle: Sudoku): PencilMarks | undefined {
  const marks = new PencilMarks(copyOf(puzzle));
  return marks.propagate(silentProbe) ? marks : undefined;
}

/** Whether the solver passes `maxNodes` before its first solution. */
export function needsOver(maxNodes: number, solver: Solver<'sudoku'>, puzzle: Sudoku): boolean {
  return withinLimit(() => solver.solve(copyOf(puzzle), 1, new CountingProbe(maxNodes))) === undefined;
}

/** The hardness of one random symmetry. A mean of these stands for the geometric mean of nodes + 1. */
export function sampleHardness(solver: Solver<'sudoku'>, puzzle: Sudoku, random: Random): number {
  return hardnessOf(nodesOf(solver, randomSymmetry(puzzle, random)));
}

/** Of some random symmetries, the one whose cost is the median: neither lucky nor unlucky for this solver. */
export function typicalSymmetry(solver: Solver<'sudoku'>, puzzle: Sudoku, random: Random): Sudoku {
  const symmetries = Array.from({ length: TYPICAL_OF }, () => randomSymmetry(puzzle, random));
  const costs = symmetries.map((symmetry) => nodesOf(solver, symmetry));
  return symmetries[costs.indexOf(costs.toSorted((a, b) => a - b)[(TYPICAL_OF - 1) / 2])];
}

function nodesOf(solver: Solver<'sudoku'>, puzzle: Sudoku): number {
  const probe = new CountingProbe();
  solver.solve(copyOf(puzzle), 1, probe);
  return probe.nodes;
}

/** The binary logarithm of nodes + 1, straight between powers of two. `Math.log2` may differ between machines. */
export function hardnessOf(nodes: number): number {
  const doublings = 31 - Math.clz32(nodes + 1);
  return DOUBLING * (doublings - 1) + Math.floor((DOUBLING * (nodes + 1)) / (1 << doublings));
}

function withinLimit<T>(solve: () => T): T | undefined {
  try {
    return solve();
  } catch (error) {
    if (error instanceof NodeLimitReached) return undefined;
    throw error;
  }
}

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
