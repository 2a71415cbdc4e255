import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { workspace } from '../bench/small-solvers.js';
import { cli, MAIN, parseCsv, readCsv, scratch, start } from './harness.js';

describe('a run', () => {
  // The file must not be taken for the set that --n means.
  const cwd = scratch({ queens: 'a compiled program' });
  const latest = join(cwd, 'results', 'latest');
  let run: Awaited<ReturnType<typeof cli>>;
  beforeAll(async () => {
    run = await cli(['--n', '7..8', '--solvers', 'boolean,bitmask', '--rounds', '1'], { cwd });
  });

  it('prints plain tables on standard output, and progress on standard error', () => {
    expect(run.status).toBe(0);
    expect(run.stdout).toMatch(/^queens: N-Queens, 2 boards, all solutions\n/);
    expect(run.stdout).toMatch(/^8 +2,056 +2,056 +92$/m);
    expect(run.stdout).toMatch(
      /\nConclusion\nOn queens, bitmask measured [\d.]+x the speed of boolean in total, in too few/,
    );
    expect(run.stdout).not.toContain('What each idea buys');
    expect(run.stderr).toContain('queens: timing');
    expect(run.stderr).not.toContain('warning');
    expect(run.stdout + run.stderr).not.toContain('\x1b');
  });

  it('prints the rest under --details', async () => {
    const { stdout, stderr } = await cli(['report', '--details'], { cwd });
    expect(stdout).toMatch(/^bitmask +boolean +[\d.]+x +as many nodes/m);
    expect(stdout.split('\n')).toEqual(expect.arrayContaining(run.stdout.split('\n')));
    expect([run.stderr, stderr].map((text) => text.includes('--details'))).toEqual([true, false]);
  });

  it('leaves its files under results/latest', () => {
    expect(readdirSync(latest).sort()).toEqual([
      'queens-instances-nodes.csv',
      'queens-instances-time-ms.csv',
      'queens-nodes.csv',
      'queens-time-ms.csv',
      'report.html',
      'results.csv',
      'run.jsonl',
      'summary.csv',
    ]);
    const last = readCsv(latest, 'results.csv').at(-1);
    expect(last).toMatchObject({ instance: '8', solver: 'bitmask', solutions: '92', nodes: '2056', rounds: '1' });
    expect(readCsv(latest, 'queens-nodes.csv')[1]).toEqual({ group: 'queens N=8', boolean: '2056', bitmask: '2056' });
  });

  it('is shown again by report, in every format', async () => {
    const stored = readFileSync(join(latest, 'results.csv'), 'utf8');
    const report = async (...args: string[]) => (await cli(['report', ...args], { cwd })).stdout;
    const [table, csv, json, markdown] = await Promise.all([
      report('--charts', 'my/charts'),
      ...['csv', 'json', 'markdown'].map((format) => report('--format', format)),
    ]);
    expect(table).toBe(run.stdout);
    expect(csv).toBe(stored);
    expect(JSON.parse(json).results.map(Object.keys)).toEqual(parseCsv(csv).map(Object.keys));
    expect(markdown).toContain('| 8 | 2,056 | 2,056 | 92 |');
    expect(readdirSync(join(cwd, 'my', 'charts'))).toContain('1-queens-speedup.svg');
  });

  it('is shown against another baseline, and keeps its own reports', async () => {
    const [known, unknown] = await Promise.all(
      ['bitmask', 'bitmsk'].map((name) => cli(['report', '--baseline', name], { cwd })),
    );
    const baselines = [latest, join(latest, 'against-bitmask')].map((at) => readCsv(at, 'summary.csv')[0].baseline);
    expect([known.status, ...baselines]).toEqual([0, 'boolean', 'bitmask']);
    expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining('Did you mean "bitmask"?')]);
  });

  it('is never overwritten', async () => {
    const { status, stderr } = await cli(['--n', '4', '--out', latest]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .* already holds a run.*\n$/)]);
  });
});

describe('bad usage gets one line and exit status 2', () => {
  const underNpm = { npm_lifecycle_event: 'bench', npm_config_solvers: 'true' };
  it.concurrent.each<[string[], string, Record<string, string>?]>([
    [['--n', 'abc'], '--n takes numbers from 1'],
    [['--goal', 'any'], '--goal takes one of "first", "unique", "all", "best", not "any"'],
    [['--max-node', '5'], 'Did you mean "max-nodes"?'],
    [['--no-out'], '--out takes a value, so there is no --no-out'],
    [['solve', '--n', '4', '--no-n'], 'there is no --no-n'],
    [['--out.x', 'y'], 'takes no "out.x"'],
    [['merge', 'a', 'b'], 'merge needs --out DIR'],
    [['run', 'mrv', 'hard'], 'npm kept --solvers for itself. Put -- first', underNpm],
  ])('%j', async (args, message, env) => {
    const { status, stdout, stderr, cwd } = await cli(args, { env });
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toContain(message);
    expect([status, stdout, readdirSync(cwd)]).toEqual([2, '', []]);
  });
});

describe('solve', () => {
  it('keeps a line for each instance, and exits 2 for clashing givens', async () => {
    const input = '3.1..42.23......\n4..1......322...\n................\n33..............\n';
    const { stdout, status } = await cli(['solve', '-', '--goal', 'all', '--format', 'line'], { input });
    expect(stdout).toMatch(/^3214142323414132 count=1\n- count=0\n\d{16} count=288\n\? status=invalid\n$/);
    expect(status).toBe(2);
  });

  it('exits 1 at a limit, and names the flag that lifts it', async () => {
    const { stderr, status } = await cli(['solve', '--n', '8', '--max-nodes', '2055']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^queens\/8: .*--max-nodes none/)]);
  });

  it('names a failed instance once where both streams go to one place', () => {
    const { stdout } = spawnSync(`"${process.execPath}" "${MAIN}" solve --n 8 --max-nodes 1 2>&1`, { shell: true });
    expect(String(stdout)).toMatch(/^queens\/8\nnode-limit with /);
  });

  it('ends quietly when its reader has seen enough', async () => {
    const { child, output, done } = start(['solve', '--n', '20']);
    child.stdout.on('data', () => output.stdout.includes('Q') && child.stdout.destroy());
    expect(await done).toMatchObject({ status: 0, stderr: '' });
  });
});

it('report --charts says why it has none to write', async () => {
  const { cwd } = await cli(['--n', '4', '--solvers', 'naive', '--countOnly', '--no-open']);
  expect((await cli(['report', '--charts', 'charts'], { cwd })).stderr).toMatch(/no charts.*A chart needs/);
  expect(readdirSync(cwd)).toEqual(['results']);
});

it('check names the first case that a solver fails, and exits 1', async () => {
  const cwd = scratch(workspace(0, { hasty: 'return search(puzzle, 1)' }));
  const { stdout, status } = await cli(['check', 'solvers'], { cwd });
  expect(stdout).toMatch(/^hasty +sudoku +failed +\d+ +wrong on "30-blanks", goal unique$/m);
  expect(stdout).toMatch(/hasty fails on [\d.]{81}/);
  expect(status).toBe(1);
});

it('diff --fail-above exits 1 when nodes rise, and 0 when they fall', async () => {
  const cwd = scratch();
  const runTaking = async (nodes: number) => {
    const files = workspace(1, { mine: `return { ...search(puzzle, max), nodes: ${nodes} }` });
    const out = join(cwd, String(nodes));
    await cli(['set.txt', '--solvers', 'solvers', '--count-only', '--out', out], { cwd: scratch(files) });
  };
  await Promise.all([100, 106].map(runTaking));
  const gate = (...runs: string[]) => cli(['diff', ...runs, '--fail-above', '5%'], { cwd });
  const [up, down] = await Promise.all([gate('100', '106'), gate('106', '100')]);
  expect(up).toMatchObject({ status: 1, stdout: expect.stringContaining('mine takes more nodes: 100 → 106 (+6%)') });
  expect(down).toMatchObject({ status: 0, stdout: expect.stringContaining('Passed') });
});
