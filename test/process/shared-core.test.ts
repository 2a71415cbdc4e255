import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { benchmark } from '../../src/index.js';
import { canShareCore } from '../../src/process/shared-core.js';
import { readRecord } from '../../src/record/read.js';
import { scratch, start } from '../cli/harness.js';
import { describeUnless } from '../needs.js';

/** A solver of 4 queens that first does this. `note` appends a line to a file beside it. */
const moduleOf = (name: string, body: string) => `
  const note = (text) => require('fs').appendFileSync(__dirname + '/${name}.log', text + '\\n');
  const spin = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
  module.exports = { name: '${name}', problem: 'queens', solve(_, max, probe) { ${body}; return { count: 2 }; } };`;

const stateOf = (pid: string) =>
  existsSync(`/proc/${pid}/stat`) ? readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1][0] : 'gone';

const lack = (!canShareCore() || availableParallelism() < 2) && 'it needs Linux, taskset and two cores';

describeUnless(lack, 'with a core to share', () => {
  test('a solver that starts a thread, or waits, keeps all its cores', async () => {
    const cores = "note(require('os').availableParallelism())";
    const folder = scratch({
      'threads.cjs': moduleOf(
        'threads',
        `new (require('worker_threads').Worker)('', { eval: true }); spin(150); ${cores}`,
      ),
      'waits.cjs': moduleOf('waits', `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50); ${cores}`),
      'plain.cjs': moduleOf('plain', 'spin(50)'),
    });
    await benchmark({ n: [4], solvers: [folder], rounds: 1, out: join(folder, 'out') });
    const { run } = await readRecord(join(folder, 'out'));
    expect(run.header.machine.timing).toBe('one-core');
    expect(run.sets[0].results.map((own) => own.get(0).parallel ?? false)).toEqual([false, true, true]);
    for (const name of ['threads', 'waits'])
      expect(readFileSync(join(folder, `${name}.log`), 'utf8')).not.toMatch(/^1$/m);
  });

  test('a process that was stopped for its wait ends when the harness is killed', async () => {
    // The second's first timed solve never ends, so the first stays stopped.
    const cwd = scratch({
      'a.cjs': moduleOf('a', "if (!('nodes' in probe)) note(process.pid)"),
      'b.cjs': moduleOf('b', "if (!('nodes' in probe)) spin(60000)"),
    });
    const { child, done } = start(['--n', '4', '--solvers', 'a.cjs,b.cjs'], { cwd });
    const log = join(cwd, 'a.log');
    const pid = await vi.waitUntil(() => existsSync(log) && readFileSync(log, 'utf8').split('\n')[0], {
      timeout: 50_000,
    });
    await vi.waitFor(() => expect(stateOf(pid)).toBe('T'), { timeout: 20_000 });
    child.kill('SIGKILL');
    await done;
    await vi.waitFor(() => expect(['gone', 'Z']).toContain(stateOf(pid)), { timeout: 20_000 });
  });
});

test('plain timing is on record', async () => {
  const out = scratch();
  await benchmark({ n: [4], solvers: ['bitmask'], rounds: 1, plainTiming: true, out });
  expect((await readRecord(out)).run.header.machine.timing).toBe('plain');
});
