// What a run keeps for its reports, and how they reach a spreadsheet or a paper.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prose } from '../made-runs.js';
import { cli, scratch } from './harness.js';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const COUNTED = ['--count-only', '--out', 'out'];

test.each([
  ['long.cnf', 'p cnf 3 1\n1 -2 0\n2 3 0\n', [], 'long.cnf: the header says 1 clause, but it has 2'],
  ['loop.col', 'p edge 2 2\ne 1 2\ne 2 2\n', ['--colours', '2'], 'loop.col: dropped 1 self-loop'],
  ['counts.csv', 'puzzle,solutions\n3.1..42.23......,0\n', [], 'counts.csv:2'],
])('what was said of %s is in each report, long after the run', async (file, text, flags, warning) => {
  const cwd = scratch({ [file]: text });
  expect((await cli([file, ...flags, ...COUNTED], { cwd })).stderr).toContain(warning);
  for (const format of ['table', 'markdown', 'latex']) {
    expect(prose((await cli(['report', 'out', '--format', format], { cwd })).stdout)).toContain(warning);
  }
  expect(read(cwd, 'out', 'report.html')).toContain(warning);
});

test('merged shards say it once', async () => {
  const cwd = scratch({ 'long.cnf': 'p cnf 3 1\n1 -2 0\n2 3 0\n' });
  const flags = ['long.cnf', '--symmetries', '2', '--solvers', 'units', '--count-only'];
  for (const shard of ['1', '2']) await cli([...flags, '--shard', `${shard}/2`, '--out', shard], { cwd });
  const { stdout } = await cli(['merge', '1', '2', '--out', 'whole'], { cwd });
  expect(stdout.match(/the header says 1/g)).toHaveLength(1);
});

test('a CSV file with a mark is written again, and so is one from before there were marks', async () => {
  const solver = `export default { name: 'José;=1', problem: 'queens', solve: (_, __, probe) => (probe.place(0, 1), { count: 2 }) };`;
  const cwd = scratch({ 'mine.js': solver });
  const run = await cli(['--n', '4', '--solvers', './mine.js', '--format', 'csv', ...COUNTED], { cwd });
  expect(run.stdout).toBe(read(cwd, 'out', 'results.csv'));
  expect(run.stdout).toMatch(/^\ufeffrun,.*,José;'=1,ok,true,2,1,,,,,1,/s);

  const [file, marked] = [join(cwd, 'out', 'queens-nodes.csv'), "\ufeffgroup,José;'=1\nqueens N=4,1\n"];
  expect(read(file)).toBe(marked);
  writeFileSync(file, 'group,José;=1\nqueens N=4,1\n');
  expect((await cli(['report', 'out'], { cwd })).status).toBe(0);
  expect(read(file)).toBe(marked);

  const sheets = await Promise.all(
    ['csv', 'latex'].map((format) => cli(['check', './mine.js', '--n', '4', '--format', format], { cwd })),
  );
  expect(sheets[0].stdout).toMatch(/^\ufeffsolver,.*\nJosé;'=1,/);
  expect(sheets[1].stdout).toMatch(/^\\begin\{table\}.*\\midrule\s+José;=1 & queens/s);
});

test.each(['csv', 'json'])(
  'under --format %s, standard error names a solver whose times are in doubt',
  async (format) => {
    const cwd = scratch();
    await cli(['--n', '4', '--solvers', 'naive,bitmask', ...COUNTED], { cwd });
    const record = join(cwd, 'out', 'run.jsonl');
    const doubt = JSON.stringify({ type: 'doubt', set: 0, solver: 1, reason: 'caching' });
    writeFileSync(record, read(record).replace('{"type":"end"}', `${doubt}\n$&`));
    expect((await cli(['report', 'out', '--format', format], { cwd })).stderr).toContain(
      'bitmask may be caching answers',
    );
  },
);

test("on a user's problem, the page offers a replay only of solvers that have steps", async () => {
  const problem = `export default {
    name: 'rising',
    parse: Number,
    constraints: (n) => ({ domains: [[1, 2, 3], [1, 2], [1, 2, n]], constraints: [{ variables: [0, 2], holds: (a, b) => a > b }] }),
    sets: { few: ['0', '3', '4'] },
    defaultGoal: 'all',
  };`;
  const cwd = scratch({ 'rising.js': problem });
  await cli(['--problem', './rising.js', '--solvers', 'csp,csp-forward,csp-fast', ...COUNTED], { cwd });
  const offers = read(cwd, 'out', 'report.html').matchAll(/<code>backtrack-bench (\w+) \d --solvers? (\S+)/g);
  expect(new Set([...offers].map(([, command, solvers]) => `${command} ${solvers}`))).toEqual(
    new Set(['replay csp,csp-forward', 'solve csp-fast']),
  );
});
