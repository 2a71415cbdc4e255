// Records that release 1.0.0 wrote still open, merge and gate.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadRun } from '../../src/index.js';
import { cli, readCsv } from '../cli/harness.js';
import { edit, FILTER, read, release, succeed } from './project.js';

const { fixtures, project, expectReleased, expectOpens, expectMerged } = release('1.0');

describe('opening', () => {
  test.each([
    ['module', true],
    ['program', true],
    ['module-unfinished', false],
    ['program-unfinished', false],
  ])('loadRun gives the released rows of %s, even with its code gone', async (name, complete) => {
    await expectOpens(name, complete);
  });

  test('speedups stay near the released ones', async () => {
    const { summary } = await loadRun(join(fixtures, 'module'));
    const speedups = summary.map(({ speedup }) => speedup);
    const near = (value: number) => expect.toSatisfy((speedup) => Math.abs(speedup / value - 1) < 0.15);
    expect(speedups).toEqual([1, near(1.1), near(0.65), 1, null, near(0.7)]);
  });

  test.each(['module', 'program'])('report writes the released columns of %s', async (name) => {
    const cwd = project();
    const record = read(cwd, name, 'run.jsonl');
    expect(await succeed(['report', name], cwd)).toContain('boolean');
    for (const file of ['results.csv', 'summary.csv']) expectReleased(readCsv(cwd, name, file), `${name}/${file}`);
    expect(read(cwd, name, 'report.html')).toContain('<svg');
    expect(read(cwd, name, 'run.jsonl')).toBe(record);
  });
});

test('shards with modules merge', async () => {
  const cwd = project();
  await succeed(['merge', 'shard-1', 'shard-2', '--out', 'merged'], cwd);
  // A merged run gets a new id.
  expectMerged(cwd, 'merged');
  expect((await loadRun(join(cwd, 'merged'))).complete).toBe(true);
});

describe('gating a new run', () => {
  const rowOf = (table: string, solver: string) => table.split('\n').find((line) => line.includes(` ${solver} `));

  test('unchanged solvers do not fail, and their code is not said to have changed', async () => {
    const cwd = project();
    const solvers = ['--solvers', 'boolean,./rows.ts,./plain.cjs', '--exec', FILTER];
    await succeed(['run', 'queens', '--n', '9', ...solvers, '--count-only', '--out', 'new'], cwd);

    const rows = { module: ['boolean', 'rows', 'plain'], program: ['filter'] };
    for (const [old, names] of Object.entries(rows)) {
      const { status, stdout } = await cli(['diff', old, 'new', '--fail-above', '1000%'], { cwd });
      // The old run asks for times, and the new one has none.
      expect(status).toBe(3);
      // The cells are: solved, nodes, time, code.
      for (const name of names) expect(rowOf(stdout, name)).toMatch(/same +same(?!.*changed)/);
    }
  });

  test('a module that takes more nodes fails', async () => {
    const cwd = project();
    edit(join(cwd, 'queens.cjs'), 'answer.nodes++', 'answer.nodes += 2');
    await succeed(['run', 'queens', '--n', '9', '--solvers', './plain.cjs', '--count-only', '--out', 'new'], cwd);

    const { status, stdout } = await cli(['diff', 'module', 'new', '--fail-above', '50%'], { cwd });
    expect(status).toBe(1);
    expect(rowOf(stdout, 'plain')).toMatch(/8,393 → 16,786/);
  });
});
