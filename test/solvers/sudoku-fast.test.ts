import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { silentProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { parseGrid, sudokuOf } from '../../src/problems/sudoku/grid.js';
import { findClash, verifySudoku } from '../../src/problems/sudoku/rules.js';
import { randomSymmetry } from '../../src/problems/sudoku/symmetry.js';
import bitmaskMrv from '../../src/solvers/sudoku/bitmask-mrv.js';
import fast from '../../src/solvers/sudoku/fast.js';
import { describeWithShared, sharedPath } from '../shared.js';

const EMPTY = sudokuOf(new Uint8Array(81));
const FULL = sudokuOf(
  EMPTY.cells.map((_, cell) => ((cell + 3 * Math.floor(cell / 9) + Math.floor(cell / 27)) % 9) + 1),
);

function solve(puzzle, maxSolutions, solver = fast) {
  return solver.solve({ ...puzzle, cells: puzzle.cells.slice() }, maxSolutions, silentProbe);
}

/** Checks the count and the solution for each goal, and returns the most guesses that any took. */
function expectCount(puzzle, count, goals = [1, 2, Infinity]) {
  const guesses = goals.map((maxSolutions) => {
    const answer = solve(puzzle, maxSolutions);
    expect(answer.count).toBe(Math.min(count, maxSolutions));
    if (count > 0) expect(verifySudoku(puzzle, answer.solution)).toBeUndefined();
    else expect(answer.solution).toBeUndefined();
    return answer.nodes;
  });
  return Math.max(...guesses);
}

describe('fast', () => {
  test('takes 9x9 puzzles only', () => {
    const supported = [4, 6, 9, 16].filter((size) => fast.supports(sudokuOf(new Uint8Array(size * size)), 1));
    expect(supported).toEqual([9]);
  });

  test('accepts a full grid without a guess', () => {
    expect(expectCount(FULL, 1)).toBe(0);
  });

  test('fills the empty grid', () => {
    expect(expectCount(EMPTY, Infinity, [1, 2])).toBeGreaterThan(0);
  });

  test('refutes two equal givens without a guess exactly when they clash', () => {
    for (let first = 0; first < 81; first++) {
      for (let second = 0; second < first; second++) {
        const puzzle = sudokuOf(new Uint8Array(81));
        puzzle.cells[first] = puzzle.cells[second] = ((first + second) % 9) + 1;
        if (findClash(puzzle, puzzle.cells)) expect(expectCount(puzzle, 0)).toBe(0);
        else expectCount(puzzle, 1, [1]);
      }
    }
  });

  test('refuses a full grid with any one cell changed', () => {
    for (let cell = 0; cell < 81; cell++) {
      for (let digit = 1; digit <= 9; digit++) {
        if (digit !== FULL.cells[cell]) expectCount(sudokuOf(FULL.cells.with(cell, digit)), 0);
      }
    }
  });

  test('refutes three digits that have two cells between them, under any symmetry, without a guess', () => {
    // In the first box, 1, 2 and 3 are kept out of the lower rows and the first column.
    const puzzle = parseGrid(
      ['.........', '...123...', '......123', '1........', '2........', '3'].join('').padEnd(81, '.'),
    );
    const random = new Random(1);
    for (let turn = 0; turn < 100; turn++) expect(expectCount(randomSymmetry(puzzle, random), 0)).toBe(0);
  });

  test('refutes four digits that have three cells between them, under any symmetry, without a guess', () => {
    const puzzle = parseGrid(['.........', '...12.34.', '...34.12.'].join('').padEnd(81, '.'));
    const random = new Random(1);
    for (let turn = 0; turn < 100; turn++) expect(expectCount(randomSymmetry(puzzle, random), 0)).toBe(0);
  });

  test('takes the same guesses whatever it solved before', () => {
    const puzzle = sudokuOf(FULL.cells.map((digit) => (digit > 4 ? digit : 0)));
    const nodesAfter = (other) => solve(other, 2) && solve(puzzle, 2).nodes;
    expect(nodesAfter(EMPTY)).toBe(nodesAfter(FULL));
  });

  test('counts as bitmask-mrv does', () => {
    const counts = new Set();
    const property = fc.property(fc.nat(), fc.integer({ min: 28, max: 50 }), fc.nat(9), (seed, givens, stray) => {
      const random = new Random(seed);
      const puzzle = randomSymmetry(FULL, random);
      const blanks = random.permutation(81).slice(givens);
      for (const cell of blanks) puzzle.cells[cell] = 0;
      puzzle.cells[blanks[0]] = stray;
      const count = findClash(puzzle, puzzle.cells) ? 0 : solve(puzzle, Infinity, bitmaskMrv).count;
      expectCount(puzzle, count);
      counts.add(Math.min(count, 3));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(counts).toEqual(new Set([0, 1, 2, 3]));
  });

  test('leaves an answer alone when it solves again', () => {
    const { solution } = solve(FULL, 1);
    solve(randomSymmetry(FULL, new Random(1)), 1);
    expect(solution).toEqual(FULL.cells);
  });
});

describeWithShared('fast on published puzzles', () => {
  function rows(...path) {
    const matches = readFileSync(sharedPath(...path), 'utf8').matchAll(/^([\d.]{81})[,:]?(\w*)/gm);
    return Array.from(matches, ([, line, count]) => ({ puzzle: parseGrid(line), count }));
  }

  test('settles each tricky puzzle in few guesses, under any symmetry', () => {
    const random = new Random(1);
    const tricky = rows('reference', 'tricky.csv');
    expect(tricky).toHaveLength(7);
    for (const { puzzle, count } of tricky) {
      for (let turn = 0; turn < 200; turn++) {
        const guesses = expectCount(randomSymmetry(puzzle, random), count === 'invalid' ? 0 : Number(count), [1, 2]);
        expect(guesses).toBeLessThan(1000);
      }
    }
  });

  test("gives the counts of tdoku's tests", () => {
    const cases = rows('corpora', 'tdoku-tests.txt');
    expect(cases).toHaveLength(43);
    for (const { puzzle, count } of cases) expectCount(puzzle, Number(count));
  });

  test('finds two solutions of each ambiguous puzzle in few guesses', () => {
    const guesses = rows('corpora', 'serg.txt')
      .filter((_, index) => index % 10 === 0)
      .map(({ puzzle }) => expectCount(puzzle, 2, [2]));
    expect(guesses.reduce((sum, each) => sum + each) / guesses.length).toBeLessThan(8);
  });

  test('proves the hardest puzzles unique in few guesses', () => {
    const guesses = rows('corpora', 'hardest1106.txt').map(({ puzzle }) => expectCount(puzzle, 1));
    expect(guesses.reduce((sum, each) => sum + each) / guesses.length).toBeLessThan(130);
  });
});
