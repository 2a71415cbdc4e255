import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CountingProbe, silentProbe } from '../../../src/core/probes.js';
import { Random } from '../../../src/core/random.js';
import { generateLine } from '../../../src/problems/sudoku/generator/generate.js';
import { DOUBLING, estimateReadingOrder, hardnessOf } from '../../../src/problems/sudoku/generator/measure.js';
import bitmask from '../../../src/solvers/sudoku/bitmask.js';
import dlx from '../../../src/solvers/sudoku/dlx.js';
import fast from '../../../src/solvers/sudoku/fast.js';
import propagate from '../../../src/solvers/sudoku/propagate.js';
import { problems } from '../../bundled.js';

const { sudoku } = problems;

function linesOf(set) {
  const text = readFileSync(new URL(`../../../datasets/${set}.txt`, import.meta.url), 'utf8');
  return text.match(/^[^#\s]\S*/gm);
}

const puzzleOf = (line) => sudoku.parse(line.split(':')[0]);

function nodesOf(solver, puzzle, maxSolutions = 1) {
  const probe = new CountingProbe();
  solver.solve(puzzle, maxSolutions, probe);
  return probe.nodes;
}

/** `dlx` has no part in generating. */
function expectRightCount(line) {
  expect(sudoku.variables.clash(puzzleOf(line)), line).toBeUndefined();
  const { count } = dlx.solve(puzzleOf(line), Infinity, silentProbe);
  expect(count, line).toBe(Number(line.split(':')[1]));
  return count;
}

describe('the bundled sets', () => {
  test.each([
    ['easy', 100, 1, 1],
    ['hard', 20, 1, 1],
    ['extreme', 100, 1, 1],
    ['adversarial', 10, 1, 1],
    ['ambiguous', 50, 2, 1000],
    ['unsolvable', 50, 0, 0],
    ['16x16', 20, 1, 1],
  ])('%s has %i different puzzles, with the counts that it states', (set, length, least, most) => {
    const counts = [...new Set(linesOf(set))].map(expectRightCount);
    expect(counts).toHaveLength(length);
    expect(counts.filter((count) => count < least || count > most)).toEqual([]);
  });

  test('singles solve all of easy', () => {
    expect(linesOf('easy').filter((line) => nodesOf(propagate, puzzleOf(line)) > 0)).toEqual([]);
  });

  test.each(['hard', 'extreme'])('%s is minimal', (set) => {
    const needless = linesOf(set).filter((line) => {
      const puzzle = puzzleOf(line);
      const without = (cell) => ({ ...puzzle, cells: puzzle.cells.with(cell, 0) });
      return puzzle.cells.some((digit, cell) => digit !== 0 && fast.solve(without(cell), 2, silentProbe).count < 2);
    });
    expect(needless).toEqual([]);
  });

  test.each([
    ['hard', 37],
    ['extreme', 3 * 37],
  ])('%s takes propagate over %i nodes, under symmetries that the search never saw', (set, nodes) => {
    const random = new Random(1000);
    const lines = linesOf(set);
    const logs = Array.from({ length: 400 }, (_, index) =>
      Math.log(nodesOf(propagate, puzzleOf(sudoku.symmetry(puzzleOf(lines[index % lines.length]), random))) + 1),
    );
    expect(Math.exp(logs.reduce((sum, log) => sum + log) / logs.length)).toBeGreaterThan(nodes);
  });

  test.each([
    ['easy', 'easy', 9, 1, 100],
    ['hard', 'hard', 9, 2, 4],
    ['ambiguous', 'ambiguous', 9, 5, 50],
    ['unsolvable', 'unsolvable', 9, 6, 50],
    ['16x16', 'unique', 16, 7, 2],
  ])('a puzzle of %s can be made again on its own', (set, kind, size, seed, position) => {
    expect(generateLine(kind, size, seed, position)).toBe(linesOf(set)[position - 1]);
  });
});

test.each([4, 6, 10])('each kind that takes any size is right at size %i', (size) => {
  const counts = ['easy', 'unique', 'ambiguous', 'unsolvable'].map((kind) =>
    Math.min(2, expectRightCount(generateLine(kind, size, 1, 1))),
  );
  expect(counts).toEqual([1, 1, 2, 0]);
});

test('hardness is within a tenth of a doubling of the logarithm', () => {
  for (const nodes of [0, 1, 2, 37, 180, 3_800, 50_000_000]) {
    expect(Math.abs(hardnessOf(nodes) / DOUBLING - Math.log2(nodes + 1))).toBeLessThan(0.1);
  }
});

test('the estimate of a tree is near its size', () => {
  const [line] = linesOf('easy');
  const ratio =
    estimateReadingOrder(puzzleOf(line), 100_000, new Random(1)) / nodesOf(bitmask, puzzleOf(line), Infinity);
  expect(Math.abs(ratio - 1)).toBeLessThan(0.2);
});
