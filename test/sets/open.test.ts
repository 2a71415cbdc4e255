import { describe, expect, test, vi } from 'vitest';
import { exactly, MAX_INSTANCES } from '../../src/core/instance-set.js';
import { silentProbe } from '../../src/core/probes.js';
import { Selection } from '../../src/sets/selection.js';
import queensSolver from '../../src/solvers/queens/boolean.js';
import sudokuSolver from '../../src/solvers/sudoku/boolean.js';
import { problems } from '../bundled.js';
import { scratch } from '../cli/harness.js';
import { parsed as parsedWords } from '../cli/parsed.js';
import { gridOf, OTHER, open, PUZZLE, read } from './read.js';

test.each(problems.sudoku.sets.filter(({ origin }) => !origin))('$name has the size that list shows', async (set) => {
  const { instances, warnings, bySize } = await open(set.name, { size: 4 });
  expect(instances).toHaveLength(set.length);
  expect(instances.filter(({ known }) => known?.atMost === undefined)).toEqual([]);
  expect({ warnings, bySize }).toEqual({ warnings: [], bySize: false });
});

test.each([
  [problems.sudoku, sudokuSolver],
  [problems.queens, queensSolver],
  [problems.sat, problems.sat.solvers.find(({ name }) => name === 'units')],
])('the counts of the cases are right (%#)', (problem, solver) => {
  for (const { input, known } of problem.picks.cases()) {
    expect(problem.variables?.clash?.(problem.parse(input))).toBeUndefined();
    expect(known).toEqual(exactly(solver.solve(problem.parse(input), Infinity, silentProbe).count));
  }
});

test('one instance, by name or position', async () => {
  expect((await open('classic/ai-escargot')).instances).toEqual([
    { name: 'ai-escargot', input: OTHER, known: exactly(1) },
  ]);
  expect((await open('classic/1')).names).toEqual(['wikipedia']);
  expect((await open('queens/40')).instances).toEqual([{ name: '40', input: '40', n: 40, known: { atLeast: 2 } }]);
});

test('queens ranges over sizes', async () => {
  expect((await open('queens')).names.join()).toBe('4,5,6,7,8,9,10,11,12,13,14');
  expect(await open('queens', { n: [8] })).toMatchObject({ bySize: true, instances: [{ known: exactly(92) }] });
});

test('a file is named by its base name, and split by size if it mixes them', async () => {
  expect(await read(`${PUZZLE}\n1..4..1..3..4..3`)).toMatchObject({ name: 'mine', problem: 'sudoku', bySize: true });
});

test.each([PUZZLE, gridOf(PUZZLE), [...PUZZLE].join(' '), PUZZLE.replaceAll('.', 'x')])('pasted %j', async (ref) => {
  expect((await open(ref)).inputs).toEqual([PUZZLE]);
});

test('clashing givens are passed on', async () => {
  expect((await open('11'.padEnd(81, '.'))).inputs).toEqual(['11'.padEnd(81, '.')]);
});

test.each([
  ['clasic', 'Did you mean "classic"?'],
  ['classic/wikipeda', 'Did you mean "wikipedia"?'],
  ['classic/10', 'It has 9 puzzles: wikipedia, '],
  ['graphs/foo', /It has 26 graphs: ([^ ]+, ){12}…$/],
  ['hard/foo', 'It has 20 puzzles, numbered from 1.'],
  ['queens/0', 'N must be a whole number'],
  ['top95', 'has not been downloaded'],
  ['2024-01-05-120000.txt', 'No such file or set'],
  [PUZZLE.slice(1), '80 cells'],
  ['docs', 'is a folder'],
])('refuses %s', async (ref, message) => {
  vi.stubEnv('BENCH_CACHE_DIR', scratch());
  await expect(open(ref)).rejects.toThrow(message);
});

describe('part of a set', () => {
  test('--head stops before later damage', async () => {
    expect((await read(`${PUZZLE}\n${OTHER}\n${PUZZLE.slice(1)}`, { head: 2 })).inputs).toEqual([PUZZLE, OTHER]);
  });

  test('--sample is seeded, and keeps order and positions', async () => {
    const [all, sample] = [await open('easy'), await open('easy', { sample: 10 })];
    expect(sample.instances).toHaveLength(10);
    expect(sample.instances).toEqual(all.instances.filter(({ name }) => sample.names.includes(name)));
    expect((await open('easy', { sample: 10, seed: 1 })).names).toEqual(sample.names);
    expect((await open('easy', { sample: 10, seed: 2 })).names).not.toEqual(sample.names);
  });

  test('--sample favours no position', () => {
    const picks = [0, 0, 0, 0, 0];
    for (let seed = 0; seed < 1000; seed++) {
      const selection = new Selection('set', { sample: 2, seed }, () => {});
      for (const _ of picks) selection.add({ input: '8' });
      for (const { position } of selection.finish('board')) picks[position - 1]++;
    }
    for (const count of picks) expect(Math.abs(count - 400)).toBeLessThan(60);
  });

  test('more than a million are refused', () => {
    const selection = new Selection('set', {}, () => {});
    const instance = { input: '8' };
    for (let count = 0; count < MAX_INSTANCES; count++) selection.add(instance);
    expect(() => selection.add(instance)).toThrow('--head or --sample');
  });
});

describe('options', () => {
  const parsed = (line) => parsedWords(...line.split(' '));

  test('are read', () => {
    expect(parsed('--n 10,4..6,5 --head 3 --seed 0 --symbols abcd --skip-bad')).toEqual({
      n: [4, 5, 6, 10],
      head: 3,
      seed: 0,
      symbols: 'ABCD',
      skipBad: true,
    });
  });

  test.each([
    ['--n 0', '--n takes'],
    ['--n abc', '--n takes'],
    ['--n 4..99999999999', '--n takes'],
    ['--n 8..4', 'Write 4..8'],
    ['--n 4 --n 5', 'more than once'],
    ['--head 1.5', '--head takes'],
    ['--head 1 --sample 1', 'not both'],
    ['--size 7', '--size takes'],
    ['--symbols 1123', '--symbols takes'],
    ['--size 9 --symbols 1234', 'needs 9 symbols'],
  ])('%s is refused', (line, message) => {
    expect(() => parsed(line)).toThrow(message);
  });
});
