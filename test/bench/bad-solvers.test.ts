import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { cli, parseCsv, readCsv, scratch, start } from '../cli/harness.js';
import { PUZZLES, workspace } from './small-solvers.js';

const RUN = ['set.txt', '--solvers', 'bitmask,solvers'];

describe('a bad solver spoils only its own rows', () => {
  const FAULTS = [
    ['grid', 'return { count: 1, solution: puzzle.cells.map((digit) => digit || 1) }', 'wrong', /both hold 1/],
    ['givens', 'puzzle.cells.fill(0); return search(puzzle, 1)', 'wrong', /the given 3 at r1c1 became 1/],
    ['count', 'return { ...search(puzzle, max), count: 2 }', 'wrong', /found 2 solutions, but \w+ finds 1/],
    ['none', 'return { count: 0 }', 'wrong', /found no solution/],
    ['timed', 'return "nodes" in probe ? search(puzzle, max) : { count: 0 }', 'wrong', /^while timed: its count is 0/],
    ['throws', 'return puzzle.grid.length', 'error', /threw TypeError: .* \(throws\.js:1\)/],
    ['exits', 'process.exit(3)', 'error', /called process\.exit\(3\)/],
    ['rejects', 'return Promise.reject(new Error("no"))', 'error', /threw Error: no/],
    ['recurses', 'const down = () => 1 + down(); return down()', 'stack-overflow', /call stack/],
  ] as const;
  const cwd = scratch(
    workspace(1, {
      ...Object.fromEntries(FAULTS),
      prints: 'console.log(\'{"type":"done"}\'); return search(puzzle, max)',
    }),
  );
  let run: Awaited<ReturnType<typeof cli>>;
  const rowOf = (name: string) => readCsv(cwd, 'out', 'results.csv').filter(({ solver }) => solver === name)[0];
  beforeAll(async () => {
    run = await cli([...RUN, '--goal', 'unique', '--rounds', '1', '--out', 'out'], { cwd });
  });

  it.each(FAULTS)('%s', (name, _, status, message) => {
    expect(rowOf(name)).toMatchObject({ status, nodes: '', time_ns: '', message: expect.stringMatching(message) });
    expect(run.stdout).toMatch(new RegExp(`^${name} +(\\d +)?0/1 +${status}$`, 'm'));
    expect(run.stdout).toContain(`${name}: ${status} on puzzle 1: `);
  });

  it('times the others, hides what one prints, and exits 1', () => {
    for (const name of ['bitmask', 'prints']) expect(Number(rowOf(name).time_ns)).toBeGreaterThan(0);
    expect(run.stdout + run.stderr).not.toContain('"done"');
    expect(run.stderr.match(/prints prints while it runs/g)).toHaveLength(1);
    expect(run.status).toBe(1);
  });

  it('gives a command that shows even a fault of the time phase again', async () => {
    const [, command] = rowOf('timed').message.split('To reproduce: backtrack-bench ');
    const again = await cli(command.split(' '), { cwd });
    expect(command).toContain(PUZZLES[0]);
    expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('wrong with timed: while timed') });
  });
});

it('stops an endless loop, and skips the solver after three in a row', async () => {
  const cwd = scratch(workspace(4, { loops: 'for (;;);' }));
  const { stdout, status } = await cli([...RUN, '--timeout', '400ms', '--count-only', '--format', 'csv'], { cwd });
  const rowsOf = (name: string) => parseCsv(stdout).filter(({ solver }) => solver === name);
  expect(rowsOf('loops').map((row) => row.status)).toEqual(['timeout', 'timeout', 'timeout', 'skipped']);
  expect(rowsOf('loops')[0].message).toMatch(/^no answer within 0\.4 s\. To reproduce: .* --timeout 0\.4s$/);
  expect(rowsOf('bitmask').map((row) => row.status)).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect(status).toBe(0);
});

it.each([
  ['the heap', 'new Array(1e6).fill(0.5)'],
  ['typed arrays', 'new Uint8Array(1e7).fill(1)'],
])('stops a solver that fills %s', async (_, piece) => {
  const cwd = scratch(workspace(1, { hoards: `for (const hoard = []; ; ) hoard.push(${piece})` }));
  const { stdout } = await cli([...RUN, '--count-only', '--format', 'csv'], { cwd });
  expect(parseCsv(stdout)).toMatchObject([
    { solver: 'bitmask', status: 'ok' },
    { solver: 'hoards', status: 'out-of-memory', message: expect.stringContaining('more than 1,024 MB') },
  ]);
});

describe.skipIf(process.platform === 'win32')('when the harness is killed', () => {
  /** A process that has ended stays listed, as a zombie, until something reaps it. */
  function isRunning(pid: string) {
    if (existsSync('/proc/self')) return existsSync(`/proc/${pid}/fd/1`);
    return new RegExp(`^ *${pid} +[^Z ]`, 'm').test(execFileSync('ps', ['-Ao', 'pid,state'], { encoding: 'utf8' }));
  }

  it.each([
    ['a module in an endless loop', ['--solvers', 'spins.cjs']],
    ['a program in an endless loop', ['--exec', `spins="${process.execPath}" -e "require('./spins.cjs').solve()"`]],
  ])('%s ends too', async (_, solver) => {
    const spins = `module.exports = { name: 'spins', problem: 'sudoku', solve() {
      require('node:fs').writeFileSync('pid', String(process.pid));
      for (const end = Date.now() + 60_000; Date.now() < end; );
    } };`;
    const cwd = scratch({ ...workspace(1), 'spins.cjs': spins });
    const { child, done } = start(['set.txt', '--count-only', ...solver], { cwd });
    const file = join(cwd, 'pid');
    const pid = await vi.waitUntil(() => existsSync(file) && readFileSync(file, 'utf8'), { timeout: 50_000 });
    expect(isRunning(pid)).toBe(true);
    child.kill('SIGKILL');
    await done;
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 20_000 });
  });
});
