// What was written for, and by, release 1.1.0 still works: a problem, its solvers, a library program and their records.
import { expect, test } from 'vitest';
import { readCsv } from '../cli/harness.js';
import { release, succeed } from './project.js';

const { project, expectReleased, expectOpens, expectMerged, typeFaults, runLibraryProgram } = release('1.1');

test('the code type-checks strictly', () => {
  expect(typeFaults()).toBe('');
});

test('the library program runs', () => {
  expect(runLibraryProgram()).toEqual({
    solvers: ['regex', 'sat', 'packages'],
    unused: 3,
    read: ['3', '5'],
    // Four numbers have nine such orders. The search tries 88 values for them, and places 30.
    results: [
      ['csp', 9, null, null],
      ['tuned[step=1]', 9, null, 58],
      ['tuned[step=2]', 9, null, 58],
      ['counter', 9, 'per-instance', null],
    ],
    standings: [0, 0, 0, 0],
  });
});

const RECORDS = ['own-problem', 'own-solvers', 'formulas', 'merged'];

test.each(RECORDS)('the record %s gives the released rows, with its code gone', async (name) => {
  await expectOpens(name);
});

test('shards with settings and each kind of program merge, and their report says what the times include', async () => {
  const cwd = project();
  const report = (await succeed(['merge', 'shard-1', 'shard-2', '--out', 'again'], cwd)).replace(/\s+/g, ' ');
  expectMerged(cwd, 'again');
  expect(report).toMatch(/pipe.* for alive\[step=1].*for each instance, for each .*for each batch, for batch /);
});

test.each([
  [
    'merged',
    7,
    ['small', '--problem', './orders.ts', '--solvers', 'csp,./tuned.ts', '--param', 'step=1,2'],
    ['alive=node lines.mjs {step}', 'each=node counter.mjs {instance}', 'batch=node lines.mjs < {set}'],
  ],
  ['own-solvers', 2, ['--problem', './sums.mjs'], []],
])('the command that made %s counts the same today, and diff agrees', async (name, solvers, args, programs) => {
  const cwd = project();
  const execs = programs.flatMap((program) => ['--exec', program]);
  await succeed(['run', ...args, ...execs, '--goal', 'all', '--count-only', '--out', 'new'], cwd);
  const isCounted = (column: string) => /^(solver|status|confirmed|solutions|nodes|invocation|stat_.*)$/.test(column);
  expectReleased(readCsv(cwd, 'new', 'results.csv'), `${name}/results.csv`, isCounted);

  const { changes } = JSON.parse(await succeed(['diff', name, 'new', '--format', 'json'], cwd));
  expect(changes).toMatchObject(Array(solvers).fill({ matched: 2, lost: 0, gained: 0, recounted: 0 }));
  expect(changes.filter((change) => change.nodes_differing)).toEqual([]);
});
