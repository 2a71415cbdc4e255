import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TICK_MS, TimeoutClock } from '../../src/process/child/timeout-clock.js';
import { canShareCore } from '../../src/process/shared-core.js';
import { MAIN, parseCsv, scratch } from '../cli/harness.js';
import { describeUnless } from '../needs.js';

/** What a thread adds to its accounts in a tick, and whether it wants a core at the end of it. */
type Tick = [runMs: number, queuedMs: number, wantsCore?: boolean];

/** The milliseconds after which the time is up, on two cores. */
function upAfter(limitMs: number, threadsAt: (ms: number) => Tick[]) {
  const times = new Map();
  let ticks: Tick[] = [];
  const clock = new TimeoutClock(limitMs, {
    times: () => new Map(times),
    wantsCore: (thread) => ticks[thread][2] ?? false,
    cores: () => 2,
  });
  for (let ms = TICK_MS; ms < 100 * limitMs; ms += TICK_MS) {
    ticks = threadsAt(ms);
    for (const [thread, [run, queued]] of ticks.entries()) {
      const { runMs, queuedMs } = times.get(thread) ?? { runMs: 9999, queuedMs: 9999 };
      times.set(thread, { runMs: runMs + run, queuedMs: queuedMs + queued });
    }
    if (clock.isUpAfter(TICK_MS)) return ms;
  }
  return Infinity;
}

describe('the clock of a timeout', () => {
  test.each<[string, Tick[], number]>([
    ['a search with a core to itself', [[50, 0]], 1000],
    ['a solver that sleeps', [[0, 0]], 1000],
    ['a system that keeps no accounts', [], 1000],
    ['a search with a tenth of a core', [[5, 45]], 50 + 9500],
    ['two threads with half a core each', Array(2).fill([25, 25]), 50 + 2000],
    ['four threads that hand work on, with a fifth of a core', Array(4).fill([2.5, 10]), 50 + 4750],
    ['ten threads that only hold each other up', Array(10).fill([10, 40]), 1050],
    [
      'a solver that sleeps, beside a thread that is held up a little',
      [
        [0, 0],
        [0, 25],
      ],
      50 + 1900,
    ],
  ])('%s', (_, ticks, ms) => {
    expect(upAfter(1000, () => ticks)).toBe(ms);
  });

  test('a wait that outlasts the timeout is not counted, though the accounts show it only afterwards', () => {
    const at = (ms: number): Tick => (ms <= 3000 ? [0, 0, true] : [50, ms === 3050 ? 2950 : 0, true]);
    expect(upAfter(1000, (ms) => [at(ms)])).toBe(3950);
  });

  test('a solve that takes under a hundredth of its timeout is never looked at', () => {
    const clock = new TimeoutClock(10_000, { times: () => expect.unreachable() });
    expect(clock.isUpAfter(99)).toBe(false);
  });
});

describeUnless(!canShareCore() && 'it needs Linux and taskset', 'on a core that others keep busy', () => {
  const WORK = `for (const start = process.cpuUsage(); process.cpuUsage(start).user < 250_000; ) for (let i = 0; i < 1e5; i++);`;
  const moduleOf = (name: string, body: string) =>
    `module.exports = { name: '${name}', problem: 'queens', solve() { ${body}; return { count: 2 }; } };`;

  test('work that fits in the timeout is ok, and sleeping or looping is not', () => {
    const cwd = scratch({
      'works.cjs': moduleOf('works', WORK),
      'sleeps.cjs': moduleOf('sleeps', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)'),
      'loops.cjs': moduleOf('loops', 'for (;;);'),
      'program.cjs': `${WORK} console.log('count=2')`,
    });
    const [core] = /(?<=Cpus_allowed_list:\s*)\d+/.exec(readFileSync('/proc/self/status', 'utf8'));
    // Each has a session of its own, since Linux may share a core out by session. They end with the command.
    const busy = 'for i in 1 2 3 4; do setsid sh -c "while kill -0 $$; do :; done" >/dev/null 2>&1 & done; exec "$@"';
    const args = [
      ...['--n', '4', '--solvers', 'works.cjs,sleeps.cjs,loops.cjs', '--timeout', '700ms', '--count-only'],
      ...['--exec', `program="${process.execPath}" program.cjs {instance}`, '--exec', 'idle=sleep 100 # {instance}'],
    ];
    const command = ['sh', '-c', busy, 'sh', process.execPath, MAIN, ...args, '--format', 'csv'];
    const { stdout } = spawnSync('taskset', ['-c', core, ...command], { cwd, encoding: 'utf8' });
    expect(Object.fromEntries(parseCsv(stdout).map(({ solver, status }) => [solver, status]))).toEqual({
      works: 'ok',
      program: 'ok',
      sleeps: 'timeout',
      loops: 'timeout',
      idle: 'timeout',
    });
  });
});
