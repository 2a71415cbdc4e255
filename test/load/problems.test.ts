import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { benchmark, readSet } from '../../src/index.js';
import { cli, parseCsv, readCsv, scratch } from '../cli/harness.js';

const SUBSET_SUM = readFileSync('examples/problems/subset-sum.ts', 'utf8');
const SUM = ['--problem', './sum.ts'];

/** A problem whose instance is a number, and whose solution is its half. */
const halves = (members = '') => `export default {
  name: 'halves',
  parse(line) { if (!/^\\d+$/.test(line)) throw new Error('digits only'); return Number(line); },
  verify: (n, [half]) => (2 * half === n ? undefined : 'no half'),
  sets: { small: ['4', '7'] },
  solvers: [{ name: 'Divide', solve: (n) => (n % 2 ? { count: 0 } : { count: 1, solution: [n / 2] }) }],
  ${members}
};`;

describe('the examples', () => {
  test("Warnsdorff's rule finds each tour without going back, and all 304 from a corner", async () => {
    const options = { problem: resolve('examples/problems/knights-tour.ts'), countOnly: true };
    const first = await benchmark({ ...options, sets: ['corner'], n: [5, 6], out: scratch() });
    expect(first.results).toMatchObject([
      { solver: 'plain', size: 5, nodes: 5009, confirmed: true },
      { solver: 'warnsdorff', size: 5, nodes: 24, backtracks: 0 },
      { solver: 'plain', size: 6 },
      { solver: 'warnsdorff', size: 6, nodes: 35, backtracks: 0 },
    ]);
    const all = await benchmark({
      ...options,
      sets: ['small/corner'],
      solvers: ['plain'],
      goal: 'all',
      out: scratch(),
    });
    expect(all.results).toMatchObject([{ status: 'ok', solutions: 304, confirmed: true }]);
  });

  test('subset sum is timed beside a module and a program, and reported once its file is gone', async () => {
    const cwd = scratch({
      'sum.ts': SUBSET_SUM,
      'ones.js':
        "export default { name: 'ones', problem: 'subset-sum', solve: ({ numbers }) => ({ count: 1, solution: numbers.map(() => 1) }) };",
      'say.cjs':
        "require('readline').createInterface(process.stdin).on('line', (line) => console.log({ 9: '0,1,1', 5: '1,0,0,1' }[line[0]] ?? '-'));",
    });
    const solvers = ['--solvers', 'plain,bounded,ones.js', '--exec', `say="${process.execPath}" say.cjs`];
    const run = await cli([...SUM, 'small', ...solvers, '--rounds', '1', '--out', 'run'], { cwd });
    const rows = readCsv(cwd, 'run', 'results.csv');
    expect(run.status).toBe(1);
    expect(rows.map(({ status }) => status).join(' ')).toBe('ok ok wrong ok '.repeat(3).trim());
    expect(rows.filter(({ time_ns }) => Number(time_ns) > 0)).toHaveLength(9);
    expect(rows[2].message).toBe(
      'its solution is wrong: it adds up to 10, not 9. To reproduce: backtrack-bench solve "9 1 2 7" --problem ./sum.ts --solver ./ones.js --goal first',
    );

    rmSync(join(cwd, 'sum.ts'));
    expect(parseCsv((await cli(['report', 'run', '--format', 'csv'], { cwd })).stdout)).toEqual(rows);
    expect((await cli(['diff', 'run', 'run'], { cwd })).stdout).toMatch(/small +bounded +3 +same +same/);
  });
});

test("a message of the user's that ends a sentence gets no second full stop", async () => {
  const cwd = scratch({
    'halves.js': halves().replace('digits only', 'Is it a number?').replace('no half', 'Not its half.'),
    'zero.js': "export default { name: 'zero', problem: 'halves', solve: () => ({ count: 1, solution: [0] }) };",
    'numbers.txt': '4\nfour\n',
  });
  const halving = (...args: string[]) => cli([...args, '--problem', './halves.js'], { cwd });
  const [run, check, convert] = await Promise.all([
    halving('run', '--solvers', 'zero.js', '--count-only', '--format', 'csv'),
    halving('check', 'zero.js'),
    halving('convert', 'numbers.txt'),
  ]);
  for (const { stdout } of [run, check]) expect(stdout).toMatch(/Not\s+its\s+half\.\s+To reproduce/);
  expect(convert.stderr).toContain('numbers.txt:2: Is it a number? --skip-bad');
});

test('shards of a set that is made by size merge to the whole, and a run resumes unless its problem changed', async () => {
  const cwd = scratch({ 'sum.ts': SUBSET_SUM });
  const run = (...args: string[]) => cli([...SUM, 'growing', '--n', '5..8', '--count-only', ...args], { cwd });
  const counts = (out: string) =>
    readCsv(cwd, out, 'results.csv').map(({ instance, input, nodes }) => [instance, input, nodes]);
  await Promise.all([run('--out', 'whole'), run('--shard', '1/2', '--out', 'a'), run('--shard', '2/2', '--out', 'b')]);
  const whole = counts('whole');
  expect(whole).toHaveLength(8);

  const record = join(cwd, 'whole', 'run.jsonl');
  writeFileSync(record, `${readFileSync(record, 'utf8').split('\n').slice(0, 4).join('\n')}\n`);
  writeFileSync(join(cwd, 'sum.ts'), SUBSET_SUM.replace('adds up to', 'sums to'));
  expect((await cli(['--resume', 'whole'], { cwd })).stderr).toMatch(/the code of subset-sum .* has changed/);
  writeFileSync(join(cwd, 'sum.ts'), SUBSET_SUM);
  expect((await cli(['--resume', 'whole'], { cwd })).status).toBe(0);
  expect(counts('whole')).toEqual(whole);

  rmSync(join(cwd, 'sum.ts'));
  await cli(['merge', 'a', 'b', '--out', 'merged'], { cwd });
  expect(counts('merged')).toEqual(whole);
});

test('a set that is made by size follows from the seed and the size alone', async () => {
  const problem = resolve('examples/problems/subset-sum.ts');
  const [six] = await readSet('growing/6', { problem });
  expect(six).toMatchObject({ problem: 'subset-sum', name: '6' });
  expect((await readSet('growing', { problem, n: [5, 6] }))[1]).toEqual(six);
  expect(await readSet('growing/6', { problem, seed: 2 })).not.toEqual([six]);
});

describe('the commands', () => {
  const cwd = scratch({
    'halves.js': halves(),
    'good.txt': '\uFEFF# numbers\r\n4\r\n\r\n 10 \r\n',
    'bad.txt': '4\nfour\n',
    'never.js': "export default { name: 'never', solve: () => ({ count: 0 }) };",
  });
  const withHalves = (...args: string[]) => cli([...args, '--problem', 'halves.js'], { cwd });

  test.each([
    [['convert', 'good.txt'], 0, '4\n10\n'],
    [['solve', '12', '--solver', 'divide'], 0, 'pasted/1\n6\nSolved (Divide).\n'],
    [['solve', 'small', '--format', 'line'], 0, '2 count=1\n- count=0\n'],
    [['check'], 0, expect.stringMatching(/Divide +halves +unconfirmed +1\n/)],
    [['check', 'never.js'], 1, expect.stringContaining('never fails on 4: found no solution, but Divide shows one')],
  ])('%j', async (args, status, stdout) => {
    expect(await withHalves(...args)).toMatchObject({ status, stdout });
  });

  test.each([
    [['bad.txt'], 'bad.txt:2: digits only'],
    [['absent.txt'], 'No such file or set'],
    [['smal'], 'Did you mean "small"'],
    [['--n', '5'], 'no such set is named'],
  ])('refuse %j', async (args, message) => {
    expect(await withHalves(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

test.each([
  ['process.exit(0)', /p\.js: called process\.exit\(0\)/],
  ['export const name = 1', /default export is missing\. A problem looks like: export default \{ name/],
  [halves('verify: undefined'), /needs "constraints" or "verify" to be a function\. A problem looks like/],
  [halves("sets: ['4']"), /needs "sets" to be a plain object/],
  [halves("sets: { small: '4' }"), /the set "small" needs to be a list/],
  [halves('sets: { small: [4] }'), /the set small: instance 1 has no text/],
  [halves("sets: { small: ['x'] }"), /the set small, "x": digits only/],
  [halves("sets: { grows: () => '4' }"), /the set grows at n = 4: it is no array/],
  [halves("solvers: [{ name: 'a' }]"), /solvers\[0\] needs "solve" to be a function/],
  [halves('solvers: []'), /has no solvers/],
])('refuses the definition %#', async (source, message) => {
  const folder = scratch({ 'p.js': source });
  await expect(benchmark({ problem: join(folder, 'p.js'), out: folder })).rejects.toThrow(message);
});

test('a verify that answers true or false passes nothing', async () => {
  const folder = scratch({ 'p.js': halves('verify: () => false') });
  const { results } = await benchmark({ problem: join(folder, 'p.js'), countOnly: true, out: folder });
  expect(results[0]).toMatchObject({ status: 'error', message: expect.stringContaining('verify returned false') });
});
