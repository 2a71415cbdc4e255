// What was written for, and by, release 2.0.0 still works: plain functions, the goal best, costs, and their records.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRun } from '../../src/index.js';
import { readCsv } from '../cli/harness.js';
import { ESTIMATE, release, succeed } from './project.js';

const { fixtures, project, expectReleased, typeFaults, runLibraryProgram } = release('2.0');

/** The commands that made the records. */
const RUNS = {
  functions: ['--n', '5,6', '--solvers', 'bitmask,./counts.js,./boards.py'],
  costs: ['small', '--problem', './coins.ts', '--solvers', 'csp,csp-bounds'],
  merged: [
    'sacks.txt',
    '--problem',
    'knapsack',
    '--solvers',
    'bound,./packer.ts',
    '--exec',
    'subsets=node subsets.mjs {instance}',
  ],
};

test('the code type-checks strictly', () => {
  expect(typeFaults()).toBe('');
});

test('the library program runs', () => {
  expect(runLibraryProgram()).toEqual({
    solution: '0,1,1',
    objective: 13,
    // 7 is 5 + 1 + 1, 12 is 5 + 5 + 1 + 1, and 25 is more than the coins make.
    results: [
      ['csp-fast', 1, 3, true],
      ['csp-fast', 1, 4, true],
      ['csp-fast', 0, null, true],
      ['counts.js#totalNQueens', 4, null, true],
    ],
  });
});

test.each(Object.keys(RUNS))('the record %s gives the released rows, with its code gone', async (name) => {
  const { complete, results, summary } = await loadRun(join(fixtures, name));
  expect(complete).toBe(true);
  expectReleased(results, `${name}/results.csv`);
  expectReleased(summary, `${name}/summary.csv`);
});

test('shards under the goal best merge', async () => {
  const cwd = project();
  await succeed(['merge', 'shard-1', 'shard-2', '--out', 'again'], cwd);
  const isPinned = (column: string) => column !== 'run' && !ESTIMATE.test(column);
  for (const file of ['results.csv', 'summary.csv']) {
    expectReleased(readCsv(cwd, 'again', file), `merged/${file}`, isPinned);
  }
});

test.each(Object.entries(RUNS))('the command that made %s counts the same today', async (name, args) => {
  const cwd = project();
  await succeed(['run', ...args, '--count-only', '--out', 'new'], cwd);
  const isCounted = (column: string) =>
    /^(solver|status|confirmed|solutions|nodes|objective|nodes_to_best)$/.test(column);
  expectReleased(readCsv(cwd, 'new', 'results.csv'), `${name}/results.csv`, isCounted);
});
