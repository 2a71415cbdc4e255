import { expect, it } from 'vitest';
import { isTooShort } from '../../src/bench/time/program-costs.js';
import { cli, parseCsv, readCsv, scratch } from '../cli/harness.js';
import { workspace } from './small-solvers.js';

/** `--exec` for programs that give every instance the same line, in which MAX stands for BENCH_MAX_SOLUTIONS. */
function answering(lines: Record<string, string>) {
  return Object.entries(lines).flatMap(([name, line]) => ['--exec', `${name}="${process.execPath}" say.cjs "${line}"`]);
}
const SAY = `require('node:readline').createInterface({ input: process.stdin })
  .on('line', () => console.log(process.argv[2].replace('MAX', process.env.BENCH_MAX_SOLUTIONS)));`;
/** Finds a first solution of N-Queens. */
const FIRST = `const place = (n, row) => row.length === n ? row : Array.from({ length: n }, (_, i) => i + 1)
      .filter((column) => row.every((other, i) => other !== column && Math.abs(other - column) !== row.length - i))
      .reduce((found, column) => found ?? place(n, [...row, column]), undefined);
    require('node:readline').createInterface({ input: process.stdin })
      .on('line', (n) => console.log(String(place(Number(n), []) ?? '-')));`;

it('checks and times what programs answer, against the best solver alone', async () => {
  const cwd = scratch({ 'say.cjs': SAY });
  const programs = answering({
    clocked: '2,4,1,3 count=2 nodes=1MAX ns=1234',
    bare: 'count=2',
    countless: '2,4,1,3',
    miscounts: 'count=3',
    attacks: '1,2,3,4 count=2',
  });
  const args = ['--n', '4', '--rounds', '1', '--out', 'out', ...programs, '--exec', 'missing=no-such-program'];
  const { stdout, status } = await cli(args, { cwd });
  expect(readCsv(cwd, 'out', 'results.csv')).toMatchObject([
    { solver: 'fast', status: 'ok', time_source: 'measured' },
    { solver: 'clocked', status: 'ok', nodes: '10', time_ns: '1234', time_source: 'self-reported' },
    { solver: 'bare', status: 'ok', confirmed: 'true', nodes: '', time_source: 'round-trip' },
    { solver: 'countless', status: 'unsupported' },
    { solver: 'miscounts', status: 'wrong', message: expect.stringContaining('It printed "count=3"') },
    { solver: 'attacks', status: 'wrong', message: expect.stringContaining('its solution is wrong') },
    { solver: 'missing', status: 'error', message: expect.stringContaining('ended (exit status') },
  ]);
  const prose = stdout.replaceAll('\n', ' ');
  expect(prose).toMatch(/round trips .* for bare\. The pipe itself costs about [\d.]+ .s/);
  expect(prose).toContain('countless: unsupported on board 4: this goal needs count=');
  expect(status).toBe(1);
});

// It spends its time waiting, so the next two run meanwhile.
it.concurrent('takes text that is no answer for an error, and hints at buffering to a silent program', async () => {
  const cwd = scratch({ ...workspace(1), 'say.cjs': SAY });
  const silent = ['--exec', `silent="${process.execPath}" -e "process.stdin.resume()"`];
  const args = [
    'set.txt',
    '--count-only',
    '--timeout',
    '300ms',
    '--format',
    'csv',
    ...answering({ shrugs: 'No idea' }),
  ];
  const { stdout, stderr } = await cli([...args, ...silent], { cwd });
  expect(parseCsv(stdout).slice(1)).toMatchObject([
    {
      status: 'error',
      message: expect.stringMatching(/printed "No idea", which holds no answer.* An answer is one line/),
    },
    { status: 'timeout' },
  ]);
  expect(stderr).toMatch(/silent has not answered.*< \{set\}.*< \{file\}.*flush.*stdbuf -oL/);
});

it.concurrent('check says which goals it could not try without count=', async () => {
  const cwd = scratch({ 'first.cjs': FIRST });
  const args = ['check', '--problem', 'queens', '--exec', `mine="${process.execPath}" first.cjs`];
  expect(await cli(args, { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('mine was not tried under unique and all: this goal needs count='),
  });
});

it.concurrent('check names only the goals that a program met, and does not pass one that met none', async () => {
  const programs = {
    first: `case {instance} in 1) echo 1;; [23]) echo count=0;; *) echo {instance} | "${process.execPath}" first.cjs;; esac`,
    lucky:
      'case {instance} in 1) echo 1;; [23]) echo count=0;; *) [ $BENCH_MAX_SOLUTIONS = 1 ] && echo count=1 || echo 1,2,3,4;; esac',
  };
  const execs = Object.entries(programs).flatMap(([name, command]) => ['--exec', `${name}=${command}`]);
  const { stdout, status } = await cli(['check', '--problem', 'queens', ...execs], {
    cwd: scratch({ 'first.cjs': FIRST }),
  });
  expect(stdout).toMatch(/^first +queens +passed +9 +first$/m);
  expect(stdout).toMatch(/^lucky +queens +failed +0 +unsupported$/m);
  expect(status).toBe(1);
});

it('does not use a time that the round trip plainly contradicts', async () => {
  const cwd = scratch({
    'clock.cjs': `require('node:readline').createInterface({ input: process.stdin }).on('line', (n) => {
      const start = process.hrtime.bigint();
      while (n === '6' && process.hrtime.bigint() - start < 20e6);
      console.log('count=' + (n - 2), 'ns=' + Math.max(Number(process.hrtime.bigint() - start), 1e4) / process.argv[2]);
    });`,
  });
  const units = { nanoseconds: '1', microseconds: '1000', stopped: 'Infinity' };
  const execs = Object.entries(units).flatMap(([name, by]) => [
    '--exec',
    `${name}="${process.execPath}" clock.cjs ${by}`,
  ]);
  const { stdout } = await cli(['--n', '4,6', '--rounds', '1', '--solvers', 'microseconds', '--out', 'out', ...execs], {
    cwd,
  });
  const sourcesOf = (name) =>
    readCsv(cwd, 'out', 'results.csv')
      .filter(({ solver }) => solver === name)
      .map((row) => row.time_source);
  expect(sourcesOf('nanoseconds')[1]).toBe('self-reported');
  for (const name of ['microseconds', 'stopped']) expect(sourcesOf(name)).toEqual(['round-trip', 'round-trip']);
  expect(stdout).toMatch(/The ns= of microseconds and stopped .*was\s0,\sor\sfar\stoo\sshort/s);
});

it.each([
  ['2 µs behind a pipe and a slow printer', 2e3, 400e3, 81, false],
  ['1 ms after reading a megabyte', 1e6, 200e6, 1e6, false],
  ['0.3 ms, given in microseconds', 300, 330e3, 81, true],
  ['5 ms, given in ticks of 100 ns', 50e3, 5e6, 81, true],
])('judges a time of %s', (_, ownNs, tripNs, characters, isContradicted) => {
  expect(isTooShort(ownNs, tripNs, 30e3, characters)).toBe(isContradicted);
});
