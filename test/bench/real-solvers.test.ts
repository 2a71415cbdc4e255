// What solvers need beyond a synchronous search.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { benchmark } from '../../src/index.js';
import { cli, readCsv, scratch } from '../cli/harness.js';
import { SEARCH, workspace } from './small-solvers.js';

const moduleOf = (name: string, members: string) =>
  `let state = 0; export default { name: '${name}', problem: 'sudoku', ${members} };${SEARCH}`;

test('setup, promises and counts of their own, while counted and while timed', async () => {
  const cwd = scratch({
    ...workspace(2),
    'all/a.js': moduleOf(
      'set-up',
      'async setup() { state += await 1; }, solve: (p, max) => state === 1 && search(p, max)',
    ),
    'all/b.js': moduleOf(
      'own-setup',
      'setup(options) { state = options ?? 1; }, solve: (p, max) => state === 1 && search(p, max)',
    ),
    'all/c.js': moduleOf(
      'waits',
      'solve: (p, max) => new Promise((done) => setTimeout(() => done(search(p, max)), 5))',
    ),
    'all/d.js': moduleOf('counts', "solve: (p, max) => ({ ...search(p, max), stats: { conflicts: 3, note: 'x' } })"),
    'all/e.js': moduleOf('typo', "counters: ['node'], solve: search"),
    'all/f.js': moduleOf('unready', "setup() { throw new Error('no table'); }, solve: search"),
  });
  const { stderr } = await cli(['set.txt', '--solvers', './all', '--rounds', '1', '--out', 'out'], { cwd });
  const rows = readCsv(cwd, 'out', 'results.csv');
  expect(rows.slice(0, 6)).toMatchObject([
    { solver: 'set-up', status: 'ok', rounds: '1', stat_conflicts: '' },
    { solver: 'own-setup', status: 'ok', rounds: '1' },
    { solver: 'waits', status: 'ok', rounds: '1' },
    { solver: 'counts', status: 'ok', stat_conflicts: '3' },
    { solver: 'typo', status: 'ok' },
    { solver: 'unready', status: 'error', message: expect.stringContaining('no table') },
  ]);
  // A timer fires no sooner than it is asked to, give or take a millisecond.
  expect(Number(rows[2].time_ns)).toBeGreaterThan(3e6);
  expect(Object.keys(rows[0]).filter((column) => column.startsWith('stat_'))).toEqual(['stat_conflicts']);
  expect(stderr).toContain('typo lists the counter "node", and there is none of that name. Did you mean "nodes"?');
});

test('Math.random follows from the seed and the instance, whether counted or timed', async () => {
  // Its count of solutions is random, and a timed solve must repeat the counted one.
  const folder = scratch({
    'dice.js': `const { random } = Math;
      export default { name: 'dice', parse: Number, verify() {}, sets: { both: ['1', '2'], second: ['2'] },
        solvers: [{ name: 'rolls', prepare: () => random(), solve: (x) => ({ count: Math.floor(1e9 * x * random()) }) }] };`,
  });
  const counts = async (seed: number) => {
    const { results } = await benchmark({
      problem: join(folder, 'dice.js'),
      goal: 'all',
      seed,
      rounds: 1,
      out: join(folder, `${seed}`),
    });
    expect(results.map(({ status, rounds }) => [status, rounds])).toEqual(Array(3).fill(['ok', 1]));
    return results.map(({ solutions }) => solutions);
  };
  const [first, second, secondAgain] = await counts(1);
  expect(secondAgain).toBe(second);
  expect(new Set([first, second, ...(await counts(2))]).size).toBe(4);
  expect((await cli(['report', join(folder, '2')])).stdout).toContain(
    'Randomised: rolls. These figures hold for --seed 2',
  );
});
