// The solver `sat` of Sudoku and of colouring, where the others give up. conformance.test.ts has the small instances.
import { expect, test } from 'vitest';
import { checkersFor } from '../../src/bench/count/inquiry.js';
import { silentProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { solve } from '../../src/index.js';
import { solversCalled } from '../../src/load/solvers.js';
import { complete, cycle, inputOf } from '../../src/problems/colouring/sets.js';
import { formatCells } from '../../src/problems/sudoku/grid.js';
import { problems, solversNamed } from '../bundled.js';
import { open } from '../sets/read.js';
import { describeWithShared, sharedPath } from '../shared.js';
import { dugGrid } from './cases.js';

const { sudoku, colouring } = problems;
const puzzleOf = (size, seed) => formatCells(dugGrid(size, 0.55, new Random(seed)).cells);

test.each([1, 2, 3])('a 25x25 grid with 45%% givens is solved (seed %i)', (seed) => {
  const [input, puzzle] = [puzzleOf(25, seed), sudoku.parse(puzzleOf(25, seed))];
  expect(sudoku.verify(puzzle, sudoku.solutions.parse(solve('sudoku', input).solution, puzzle))).toBeUndefined();
});

test('sat checks counts from 16x16 on', () => {
  const firstAt = (size) => checkersFor(sudoku, puzzleOf(size, 1), 'unique')[0].name;
  expect([9, 12, 16, 25].map(firstAt)).toEqual(['fast', 'propagate', 'sat', 'sat']);
});

test('sat is found by its name, and is among all', () => {
  expect(solversCalled('sat', [sudoku, colouring])).toHaveLength(2);
  expect(solversCalled('all', [sudoku, colouring]).map(({ name }) => name)).toContain('sat');
});

test('the fixed clique is counted in every order of its colours, while that is exact', () => {
  const count = (graph, colours) => solve('colouring', inputOf(graph, colours), { goal: 'all', solver: 'sat' }).count;
  expect(count(complete(9), 10)).toBe(3_628_800);
  expect(count(cycle(7), 4)).toBe(3 ** 7 - 3);
  expect(() => count(complete(20), 20)).toThrow('beyond sat');
});

describeWithShared('DIMACS graphs', () => {
  test.each([
    ['games120', 8],
    ['homer', 12],
  ])('%s cannot have %i colours, however it is numbered, but can have one more', async (name, colours) => {
    const [sat] = solversNamed(colouring, ['sat']);
    const { inputs } = await open(sharedPath('graphs', `${name}.col`), { colours: [colours, colours + 1] });
    const [tight, loose] = inputs.map((input) => colouring.parse(input));
    const renumbered = [1, 2, 3].map((seed) => colouring.parse(colouring.symmetry(tight, new Random(seed))));
    for (const graph of [tight, ...renumbered]) expect(sat.solve(graph, 1, silentProbe).count).toBe(0);
    expect(colouring.verify(loose, sat.solve(loose, 1, silentProbe).solution)).toBeUndefined();
  });
});
