// Records that release 1.0.0 wrote still open, merge, resume and gate.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadRun } from '../../src/index.js';
import { cli, readCsv } from '../cli/harness.js';
import { ESTIMATE, edit, FILTER, read, release, succeed } from './project.js';

const { fixtures, project, expectReleased } = release('1.0');

/** What the same solver gives on any machine, on any day. */
const COUNTED =
  /^(problem|set|instance|goal|solver|status|confirmed|solutions|nodes|backtracks|checks|time_source|rounds)$/;

describe('opening', () => {
  test.each([
    ['module', true],
    ['program', true],
    ['module-unfinished', false],
    ['program-unfinished', false],
  ])('loadRun gives the released rows of %s, even with its code gone', async (name, complete) => {
    const report = await loadRun(join(fixtures, name));
    expect(report.complete).toBe(complete);
    expectReleased(report.results, `${name}/results.csv`);
    expectReleased(report.summary, `${name}/summary.csv`);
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
  const isPinned = (column: string) => column !== 'run' && !ESTIMATE.test(column);
  for (const file of ['merged/results.csv', 'merged/summary.csv']) expectReleased(readCsv(cwd, file), file, isPinned);
  expect((await loadRun(join(cwd, 'merged'))).complete).toBe(true);
});

describe('resuming', () => {
  // The first stops in the middle of a line of its last round, and the second while it is being counted.
  test.each(['module', 'program'])('the unfinished %s run ends with the counts of the whole one', async (name) => {
    const cwd = project();
    const folder = join(cwd, `${name}-unfinished`);
    const wholeLines = read(folder, 'run.jsonl').replace(/[^\n]*$/, '');
    await succeed(['run', '--resume', folder], cwd);

    expect(read(folder, 'run.jsonl').slice(0, wholeLines.length)).toBe(wholeLines);
    const { complete, results } = await loadRun(folder);
    expect(complete).toBe(true);
    expectReleased(results, `${name}/results.csv`, (column) => COUNTED.test(column));
  });

  test.each([
    ['rows', 'module', 'rows.ts', 'n <= 9', 'n <= 8'],
    ['plain', 'module', 'queens.cjs', 'answer.nodes++', 'answer.nodes += 2'],
    ['filter', 'program', 'filter.mjs', 'Number(line)', 'Number(line.trim())'],
  ])('it is refused once the code of %s is edited', async (solver, name, file, before, after) => {
    const cwd = project();
    edit(join(cwd, file), before, after);
    const { status, stderr } = await cli(['run', '--resume', `${name}-unfinished`], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`code of ${solver}\\b.*changed`, 's'));
  });
});

describe('gating a new run', () => {
  const rowOf = (table: string, solver: string) => table.split('\n').find((line) => line.includes(` ${solver} `));

  test('unchanged solvers pass, and their code is seen to be the same', async () => {
    const cwd = project();
    const solvers = ['--solvers', 'boolean,./rows.ts,./plain.cjs', '--exec', FILTER];
    await succeed(['run', 'queens', '--n', '9', ...solvers, '--rounds', '3', '--out', 'new'], cwd);

    const modules = await succeed(['diff', 'module', 'new', '--fail-above', '1000%'], cwd);
    // The cells are: solved, nodes, time, code. A time is given only against a baseline that has not changed.
    expect(rowOf(modules, 'boolean')).toMatch(/same +same +baseline +same/);
    for (const solver of ['rows', 'plain']) expect(rowOf(modules, solver)).toMatch(/same +same .*%.* same/);

    // That run has two rounds, which are too few to judge a time by.
    const { status, stdout: program } = await cli(['diff', 'program', 'new', '--fail-above', '1000%'], { cwd });
    expect(status).toBe(3);
    expect(rowOf(program, 'filter')).toMatch(/same +same .*%/);
    expect(rowOf(program, 'filter')).not.toContain('changed');
  });

  test('a module that takes more nodes fails', async () => {
    const cwd = project();
    edit(join(cwd, 'queens.cjs'), 'answer.nodes++', 'answer.nodes += 2');
    await succeed(['run', 'queens', '--n', '9', '--solvers', './plain.cjs', '--count-only', '--out', 'new'], cwd);

    const { status, stdout } = await cli(['diff', 'module', 'new', '--fail-above', '50%'], { cwd });
    expect(status).toBe(1);
    expect(rowOf(stdout, 'plain')).toMatch(/8,393 → 16,786.* changed/);
  });
});
