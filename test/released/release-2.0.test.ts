// What was written for, and by, release 2.0.0 still works: plain functions, the goal best, costs, and their records.
import { expect, test } from 'vitest';
import { readCsv } from '../cli/harness.js';
import { release, succeed } from './project.js';

const { project, expectReleased, expectOpens, expectMerged, typeFaults, runLibraryProgram } = release('2.0');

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
  await expectOpens(name);
});

test('shards under the goal best merge', async () => {
  const cwd = project();
  await succeed(['merge', 'shard-1', 'shard-2', '--out', 'again'], cwd);
  expectMerged(cwd, 'again');
});

test.each(Object.entries(RUNS))('the command that made %s counts the same today', async (name, args) => {
  const cwd = project();
  await succeed(['run', ...args, '--count-only', '--out', 'new'], cwd);
  const isCounted = (column: string) =>
    /^(solver|status|confirmed|solutions|nodes|objective|nodes_to_best)$/.test(column);
  expectReleased(readCsv(cwd, 'new', 'results.csv'), `${name}/results.csv`, isCounted);
});
