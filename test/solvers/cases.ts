// What the conformance suite needs to know of each problem. Instances are in their one-line form.
//
//   known    [input, number of solutions], small enough for every solver that supports them
//   open     such inputs whose counts nobody knows, so that the solvers must agree
//   deep     inputs on which only the start of the search is compared
//   trees    the variants that walk one and the same tree; the first of the first checks the others' counts
//   partial  solvers that call the probe but need not report each solution

import fc from 'fast-check';
import { Random } from '../../src/core/random.js';
import { cases as colouringCases } from '../../src/problems/colouring/cases.js';
import {
  complete,
  cycle,
  inputOf,
  mycielski,
  queenGraph,
  randomGraph,
  strip,
} from '../../src/problems/colouring/sets.js';
import { lateConflict } from '../../src/problems/packages/sets.js';
import { formatFormula } from '../../src/problems/sat/formula.js';
import { formatCells, SIZES, sudokuOf } from '../../src/problems/sudoku/grid.js';
import { findClash } from '../../src/problems/sudoku/rules.js';
import { randomSymmetry } from '../../src/problems/sudoku/symmetry.js';
import { readReference } from '../reference/checks.js';

const READING_ORDER = ['naive', 'boolean', 'copy', 'bitmask', 'stack'];
const MRV = ['mrv', 'bitmask-mrv'];

/** A full grid made by formula, with a share of its cells emptied. */
export function dugGrid(size, share, random) {
  const grid = sudokuOf(new Uint8Array(size * size));
  grid.cells = grid.cells.map((_, cell) => {
    const row = Math.floor(cell / size);
    return (((row % grid.boxRows) * grid.boxCols + Math.floor(row / grid.boxRows) + cell) % size) + 1;
  });
  const puzzle = randomSymmetry(grid, random);
  for (const cell of random.permutation(size * size).slice(0, share * size * size)) puzzle.cells[cell] = 0;
  return puzzle;
}

/** With one given changed, if it can be without a clash. That mostly leaves no solution. */
function spoiled(puzzle, random) {
  for (const cell of random.permutation(puzzle.cells.length).filter((cell) => puzzle.cells[cell] !== 0)) {
    const cells = puzzle.cells.with(cell, (puzzle.cells[cell] % puzzle.size) + 1);
    if (!findClash(puzzle, cells)) return { ...puzzle, cells };
  }
  return puzzle;
}

const SHARE_EMPTIED = { 4: 0.7, 6: 0.65, 8: 0.58, 9: 0.56, 10: 0.48, 12: 0.42 };

const randomPuzzle = fc
  .tuple(fc.constantFrom(4, 6, 8, 9, 9, 9, 10, 12), fc.nat(), fc.boolean())
  .map(([size, seed, spoil]) => {
    const random = new Random(seed);
    const puzzle = dugGrid(size, SHARE_EMPTIED[size], random);
    return spoil ? spoiled(puzzle, random) : puzzle;
  });

const randomColouring = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 5, max: 9 }), fc.integer({ min: -2, max: 2 }), fc.nat())
  .map(([colours, vertices, extra, seed]) =>
    inputOf(randomGraph(vertices, Math.round(vertices * (colours - 1.2)) + extra, new Random(seed)), colours),
  );

const randomFormula = fc.integer({ min: 3, max: 9 }).chain((variables) => {
  const literal = fc.tuple(fc.integer({ min: 1, max: variables }), fc.constantFrom(1, -1)).map(([a, b]) => a * b);
  const clause = fc.array(literal, { minLength: 2, maxLength: 4 });
  const clauses = fc.array(clause, { minLength: 2 * variables, maxLength: 6 * variables });
  return clauses.map((clauses) => formatFormula(variables, clauses));
});

export const CASES = {
  sudoku: {
    known: [
      ['.'.repeat(16), 288],
      ['1234341221434321', 1],
      ['.2.4341.2.43432.', 1],
      ['123....4........', 0],
      [readReference('sudoku.csv')[0].puzzle, 1],
      [readReference('sudoku.csv')[0].solution, 1],
    ],
    open: [
      ...SIZES.map((size) => dugGrid(size, 0.3, new Random(size))),
      ...fc.sample(randomPuzzle, { seed: 1, numRuns: 40 }),
    ].map(({ cells }) => formatCells(cells)),
    deep: ['.'.repeat(81), '.'.repeat(625)],
    trees: [[...READING_ORDER, 'generator'], MRV],
  },
  queens: {
    known: readReference('queens.csv')
      .filter(({ n }) => ['1', '2', '3', '4', '5', '6', '9'].includes(n))
      .map(({ n, solutions }) => [n, Number(solutions)]),
    deep: ['16', '17', '31', '32', '33'],
    trees: [READING_ORDER, MRV],
    partial: ['mirror'],
  },
  colouring: {
    known: [
      ...colouringCases().map(({ input, known }) => [input, known.atLeast]),
      ...[3, 4, 5].flatMap((n) => [1, 2, 3, 4].map((k) => [inputOf(cycle(n), k), (k - 1) ** n + (-1) ** n * (k - 1)])),
      ['32 2 1-2', 32 * 31],
      ['255 1', 255],
    ],
    open: fc.sample(randomColouring, { seed: 1, numRuns: 30 }),
    deep: [inputOf(strip(300), 3), inputOf(mycielski(5), 5), inputOf(queenGraph(8), 9), inputOf(complete(33), 32)],
    trees: [READING_ORDER, MRV],
  },
  packages: {
    deep: [lateConflict(20, new Random(1))],
  },
  regex: {
    deep: [`/(a+)+b/ "${'a'.repeat(30)}"`, `/(?=(a|aa)*\\1b)/ "${'a'.repeat(30)}"`],
    trees: [['naive', 'stack']],
  },
  sat: {
    known: [
      ['0', 1],
      ['2', 4],
      ['2 0', 0],
      ['1 1 0 -1 0', 0],
      ['2 1 1 0 2 -2 0', 2],
      ['3 1 -2 0 2 3 0', 4],
    ],
    open: fc.sample(randomFormula, { seed: 1, numRuns: 40 }),
    trees: [['units', 'watched']],
  },
};
