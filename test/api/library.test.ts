import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { benchmark, defineSolver, loadRun, type Progress, readSet, solve } from '../../src/index.js';
import { readCsv, scratch } from '../cli/harness.js';
import { HELD_SOLVER, textIn, until } from '../cli/long-runs.js';

const WIKIPEDIA_SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

test('what readSet gives, solve takes', async () => {
  const [{ problem, name, input }] = await readSet('classic/wikipedia');
  expect([problem, name]).toEqual(['sudoku', 'wikipedia']);
  expect(solve(problem, `${input}\r\n`)).toEqual({ count: 1, solution: WIKIPEDIA_SOLVED });

  const boards = await readSet('queens', { n: [8, 3, 8] });
  expect(boards.map(({ problem, input }) => solve(problem, input).count)).toEqual([0, 92]);
  expect(solve('queens', '8', { goal: 'first', solver: 'boolean' })).toEqual({ count: 1, solution: '1,5,8,6,3,7,2,4' });
  expect(solve('sudoku', '.'.repeat(16), { goal: 'all' }).count).toBe(288);
});

test('a warning goes to onWarning', async () => {
  const file = join(scratch({ 'two.txt': `${WIKIPEDIA_SOLVED}\n${WIKIPEDIA_SOLVED.slice(1)}\n` }), 'two.txt');
  const warnings: string[] = [];
  expect(await readSet(file, { skipBad: true, onWarning: (message) => warnings.push(message) })).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('two.txt:2')]);
});

test('defineSolver returns its argument', () => {
  const solver = { name: 'none', problem: 'queens' as const, solve: () => ({ count: 0 }) };
  expect(defineSolver(solver)).toBe(solver);
});

test.each([
  ['must be one of sudoku', () => solve('chess', '8')],
  ['80 cells', () => solve('sudoku', '.'.repeat(80))],
  ['the givens clash', () => solve('sudoku', '11'.padEnd(81, '.'))],
  ['solver is called "quick"', () => solve('queens', '8', { solver: 'quick' })],
  ['beyond bitmask', () => solve('queens', '40', { solver: 'bitmask' })],
  ['must be an object', () => solve('queens', '8', 'first')],
  ['option head', () => readSet('easy', { head: 0 })],
  ['not both', () => readSet('easy', { head: 1, sample: 1 })],
  ['option n', () => readSet('queens', { n: 8 })],
  ['option sets', () => benchmark({ sets: 'hard' })],
  ['"rounds"', () => benchmark({ round: 3 })],
  ['option maxNodes', () => benchmark({ maxNodes: '10M' })],
  ['option solvers', () => benchmark({ solvers: [{ name: 'mine' }] })],
  ['no run at', () => loadRun(scratch())],
])('a mistake is a UsageError that says: %s', async (words, call) => {
  await expect((async () => call())()).rejects.toMatchObject({
    name: 'UsageError',
    message: expect.stringContaining(words),
  });
});

test('a benchmark tells its progress, and loadRun gives the same report again', async () => {
  const [out, progress] = [scratch(), [] as Progress[]];
  const options = { n: [8], solvers: ['bitmask'], rounds: 1, maxNodes: Infinity, out };
  const report = await benchmark({ ...options, onProgress: (state) => progress.push(state) });

  expect(report).toMatchObject({
    folder: out,
    complete: true,
    results: [{ status: 'ok', solutions: 92, nodes: 2056, time_ns: expect.any(Number), givens: null }],
    summary: [{ solver: 'bitmask', solved: 1, nodes_mean: 2056, rounds: 1 }],
  });
  expect(readCsv(out, 'results.csv')[0].time_ns).toBe(String(report.results[0].time_ns));
  expect(await loadRun(out)).toEqual(report);
  expect(await loadRun(join(out, 'run.jsonl'))).toEqual(report);

  expect([...new Set(progress.map(({ set, pass }) => `${set} ${pass}`))]).toEqual(['queens count', 'queens time']);
  for (const pass of ['count', 'time']) {
    const shares = progress.filter((state) => state.pass === pass).map(({ done }) => done);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1);
  }
});

test('aborting ends the solver, and gives what was done', async () => {
  const folder = scratch({ 'held.mjs': HELD_SOLVER, hold: '' });
  const [controller, out] = [new AbortController(), join(folder, 'run')];
  const solvers = [join(folder, 'held.mjs')];
  const running = benchmark({ n: [4, 6], solvers, countOnly: true, out, signal: controller.signal });
  const solver = Number(await until(() => textIn(folder, 'held')));
  controller.abort();

  expect(await running).toMatchObject({ complete: false, results: [{ instance: '4', solutions: 2 }] });
  expect(readdirSync(out).filter((name) => /lock|html/.test(name))).toEqual(['report.html']);
  await vi.waitFor(() => expect(() => process.kill(solver, 0)).toThrow('ESRCH'), { timeout: 10_000 });
});

test('aborting before there is a record rejects, and leaves nothing', async () => {
  const [reason, out] = [new Error('enough'), join(scratch(), 'run')];
  await expect(benchmark({ n: [4], solvers: ['boolean'], out, signal: AbortSignal.abort(reason) })).rejects.toBe(
    reason,
  );
  expect(existsSync(out)).toBe(false);
});
