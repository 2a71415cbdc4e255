// What is particular to single variants. conformance.test.ts has what they all share.

import { expect, test } from 'vitest';
import { complete, inputOf } from '../../src/problems/colouring/sets.js';
import { problems, solversNamed } from '../bundled.js';
import { readReference } from '../reference/checks.js';
import { audit } from './audit.js';

function run(problem, name, input, maxSolutions) {
  const [solver] = solversNamed(problems[problem], [name]);
  return audit(problems[problem], solver, String(input), maxSolutions);
}

const [wikipedia] = readReference('sudoku.csv');

test('naive rescans the grid after each call, and boolean does not', () => {
  expect(run('sudoku', 'boolean', wikipedia.puzzle, 1).counters.scans).toBe(4208 + 1);
  expect(run('sudoku', 'naive', wikipedia.puzzle, 1).counters.scans).toBe(2 * 4208 + 1);
});

test('propagate needs no guess where singles suffice', () => {
  expect(run('sudoku', 'propagate', wikipedia.puzzle, 2).counters).toMatchObject({ nodes: 0, forced: 51 });
});

test('propagate finds hidden singles', () => {
  // Naked singles alone do not solve it, or `mrv` would need just 64 nodes.
  const { puzzle } = readReference('sudoku.csv').find(({ name }) => name === 'anti-brute-force');
  expect(run('sudoku', 'propagate', puzzle, 1).counters).toMatchObject({ nodes: 0, forced: 64 });
});

test('dsatur meets the dead end of a clique once, and mrv once in each order of the colours', () => {
  const nodes = (name) => run('colouring', name, inputOf(complete(5), 4), 1).counters.nodes;
  expect([nodes('dsatur'), nodes('mrv')]).toEqual([4, 4 + 12 + 24 + 24]);
});

test('mirror walks half the tree of an even board', () => {
  expect(run('queens', 'mirror', 8, Infinity)).toMatchObject({ count: 92, reported: 46, counters: { nodes: 1028 } });
});

test('no-pruning walks every way to put a queen in each row, of small boards only', () => {
  expect(run('queens', 'no-pruning', 4, Infinity).counters.nodes).toBe(4 + 4 ** 2 + 4 ** 3 + 4 ** 4);
  expect(run('queens', 'no-pruning', 9, 1)).toBeUndefined();
});

test.each(['bitmask', 'bitmask-mrv', 'mirror'])('queens %s takes boards as wide as a word', (name) => {
  const [solver] = solversNamed(problems.queens, [name]);
  expect([32, 33].map((n) => solver.supports({ n }, 1))).toEqual([true, false]);
});

test.each(['bitmask-mrv', 'dlx'])('queens %s solves N = 32', (name) => {
  expect(run('queens', name, 32, 1).count).toBe(1);
});
