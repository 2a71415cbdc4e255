// What was written for, and by, release 1.1.0 still works: a problem, its solvers, a library program and their records.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRun } from '../../src/index.js';
import { readCsv } from '../cli/harness.js';
import { read, release, succeed } from './project.js';

const { fixtures, project, expectReleased, typeFaults, runLibraryProgram } = release('1.1');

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

test.each(['own-problem', 'formulas'])('the record %s gives the released rows, with its code gone', async (name) => {
  const { complete, results, summary } = await loadRun(join(fixtures, name));
  expect(complete).toBe(true);
  expectReleased(results, `${name}/results.csv`);
  expectReleased(summary, `${name}/summary.csv`);
});

test('a record that was cut short in its timing resumes, and the whole one gates it', async () => {
  const cwd = project();
  const record = read(cwd, 'own-problem', 'run.jsonl');
  const resumed = project({ 'cut/run.jsonl': record.slice(0, record.lastIndexOf('{"type":"turns"')) });
  await succeed(['run', '--resume', 'cut'], resumed);
  const isCounted = (column: string) => /^(solver|status|solutions|nodes|rounds|invocation|stat_.*)$/.test(column);
  expectReleased(readCsv(resumed, 'cut', 'results.csv'), 'own-problem/results.csv', isCounted);
  expect(await succeed(['diff', 'own-problem', 'cut', '--fail-above', '10000%'], resumed)).toContain('tuned[step=2]');
});
