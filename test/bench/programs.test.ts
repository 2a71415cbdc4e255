import { expect, it } from 'vitest';
import { cli, parseCsv, readCsv, scratch } from '../cli/harness.js';
import { workspace } from './small-solvers.js';

/** `--exec` for programs that give every instance the same line, in which MAX stands for BENCH_MAX_SOLUTIONS. */
function answering(lines: Record<string, string>) {
  return Object.entries(lines).flatMap(([name, line]) => ['--exec', `${name}="${process.execPath}" say.cjs "${line}"`]);
}
const SAY = `require('node:readline').createInterface({ input: process.stdin })
  .on('line', () => console.log(process.argv[2].replace('MAX', process.env.BENCH_MAX_SOLUTIONS)));`;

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

it('takes other words for "no solution", and hints at buffering to a silent program', async () => {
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
      status: 'wrong',
      message: expect.stringMatching(/found no solution, .* It printed "No idea"\. An answer is one line/),
    },
    { status: 'timeout' },
  ]);
  expect(stderr).toMatch(/silent has not answered.*< \{set\}.*< \{file\}.*flush.*stdbuf -oL/);
});

it('check says which goals it could not try without count=', async () => {
  const cwd = scratch({
    'first.cjs': `const place = (n, row) => row.length === n ? row : Array.from({ length: n }, (_, i) => i + 1)
      .filter((column) => row.every((other, i) => other !== column && Math.abs(other - column) !== row.length - i))
      .reduce((found, column) => found ?? place(n, [...row, column]), undefined);
    require('node:readline').createInterface({ input: process.stdin })
      .on('line', (n) => console.log(String(place(Number(n), []) ?? '-')));`,
  });
  const args = ['check', '--problem', 'queens', '--exec', `mine="${process.execPath}" first.cjs`];
  expect(await cli(args, { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('mine was not tried under unique and all: that needs count='),
  });
});
