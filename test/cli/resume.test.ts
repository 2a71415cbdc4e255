import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { describeUnless, lackOf } from '../needs.js';
import { cli, MAIN, scratch, start } from './harness.js';
import { countsIn, HELD_SOLVER, textIn, until } from './long-runs.js';

/** A run that has recorded N = 4 and 5, and is in the middle of 6. */
async function heldRun() {
  const cwd = scratch({ 'held.mjs': HELD_SOLVER, hold: '' });
  const args = ['--n', '4..7', '--solvers', './held.mjs', '--count-only', '--out', 'my run'];
  // One core, so that the boards come in order.
  const run = start(args, { cwd, env: { SLURM_CPUS_PER_TASK: '1' } });
  await until(() => textIn(cwd, 'held'));
  const resume = () => {
    for (const name of ['hold', 'met']) rmSync(join(cwd, name), { force: true });
    return cli(['run', '--resume', 'my run'], { cwd });
  };
  return { ...run, cwd, resume, solver: Number(textIn(cwd, 'held')) };
}

const outcomes = (cwd: string) => countsIn(cwd, 'my run').map(({ status, solutions }) => `${status} ${solutions}`);
const UNBROKEN = ['ok 2', 'ok 10', 'ok 4', 'ok 40'];

describe.skipIf(process.platform === 'win32')('signals and file size limits (not on Windows)', () => {
  test('Ctrl-C leaves partial reports and the command that continues, even with its reader gone', async () => {
    const { child, done, cwd } = await heldRun();
    const second = await cli(['run', '--resume', 'my run'], { cwd });
    expect([second.status, second.stderr]).toEqual([2, expect.stringContaining(`process ${child.pid} on`)]);

    child.stdout.destroy();
    child.kill('SIGINT');
    const { status, stderr } = await done;
    expect([status, stderr]).toEqual([130, expect.stringContaining('backtrack-bench run --resume "my run"')]);
    expect(stderr).toContain('Stopped. Writing the reports');
    expect(textIn(cwd, 'my run', 'report.html')).toContain('Partial run');
    expect(outcomes(cwd)).toEqual(UNBROKEN.slice(0, 2));
    expect(readdirSync(join(cwd, 'my run')).filter((name) => /lock|draft/.test(name))).toEqual([]);
  });

  describeUnless(lackOf('python3'), 'on a terminal', () => {
    test('a hang-up ends a run as Ctrl-C does', () => {
      const hangUp = `import os, pty, sys, time
pid, terminal = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
while not os.path.exists('held'): time.sleep(0.05)
os.close(terminal)
print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;
      const cwd = scratch({ 'held.mjs': HELD_SOLVER, hold: '' });
      const command = [process.execPath, MAIN, '--n', '6', '--solvers', './held.mjs', '--out', 'out'];
      const { stdout } = spawnSync('python3', ['-c', hangUp, ...command], { cwd, encoding: 'utf8', timeout: 100_000 });
      // An abort would show as -6.
      expect(stdout).toBe('130\n');
      expect(textIn(cwd, 'out', 'report.html')).toContain('Partial run');
      expect(readdirSync(join(cwd, 'out')).filter((name) => /lock|draft/.test(name))).toEqual([]);
    });
  });

  test.each([
    ['SIGHUP', 'run --n 6 --solvers'],
    ['SIGKILL', 'run --n 6 --solvers'],
    ['SIGINT', 'solve queens/6 --solver'],
  ] as const)('%s leaves no temporary folder: %s', async (signal, command) => {
    const [cwd, TMPDIR] = [scratch({ 'held.mjs': HELD_SOLVER, hold: '' }), scratch()];
    const { child, done } = start([...command.split(' '), './held.mjs'], { cwd, env: { TMPDIR } });
    await until(() => textIn(cwd, 'held'));
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    child.kill(signal);
    await done;
    await vi.waitFor(() => expect(readdirSync(TMPDIR)).toEqual([]), { timeout: 20_000 });
  });

  test('after kill -9 and half a line, it refuses changed code and repeats no recorded work', async () => {
    const { child, done, cwd, resume } = await heldRun();
    child.kill('SIGKILL');
    await done;
    appendFileSync(join(cwd, 'my run', 'run.jsonl'), '{"type":"results","set":0,"sol');
    expect((await cli(['report', 'my run'], { cwd })).stdout).toContain('Partial run');

    writeFileSync(join(cwd, 'held.mjs'), HELD_SOLVER.replace('nodes: n', 'nodes: 0'));
    const refused = await resume();
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/code of held .* has changed/)]);

    writeFileSync(join(cwd, 'held.mjs'), `// Only a comment is new.${HELD_SOLVER}`);
    expect((await resume()).status).toBe(0);
    expect(textIn(cwd, 'met').trim().split('\n').sort()).toEqual(['6', '7']);
    expect(outcomes(cwd)).toEqual(UNBROKEN);

    const record = textIn(cwd, 'my run', 'run.jsonl');
    const again = await resume();
    expect([again.status, again.stderr]).toEqual([0, expect.stringContaining('complete already')]);
    expect(textIn(cwd, 'my run', 'run.jsonl')).toBe(record);
  });

  test('a solver that a scheduler ends just before the harness has not crashed', async () => {
    const { child, done, cwd, solver } = await heldRun();
    // Held still, the harness wakes to find both the solver's death and its own signal.
    child.kill('SIGSTOP');
    process.kill(solver, 'SIGTERM');
    await until(() =>
      spawnSync('ps', ['-o', 'stat=', '-p', String(solver)], { encoding: 'utf8' }).stdout.includes('Z'),
    );
    child.kill('SIGCONT');
    await new Promise((resolve) => setTimeout(resolve, 10));
    child.kill('SIGTERM');
    expect((await done).status).toBe(130);
    expect(outcomes(cwd)).toEqual(UNBROKEN.slice(0, 2));
  });

  test('a disk that fills up is survived, and offers no resume before there is a record', async () => {
    const cwd = scratch();
    const args = (out: string, symmetries: string) => [
      'easy',
      '--solvers',
      'propagate',
      '--count-only',
      '--symmetries',
      symmetries,
      '--out',
      out,
    ];
    // The limit is on each file, in kB. It must leave room for the compiled solver process.
    const limited = (...args: string[]) =>
      spawnSync('bash', ['-c', 'ulimit -f 400; exec "$@"', 'bash', process.execPath, MAIN, ...args], {
        cwd,
        encoding: 'utf8',
      });

    const early = limited(...args('early', '40'));
    expect([early.status, early.stderr]).toEqual([2, expect.stringContaining('cannot write to early')]);
    expect(early.stderr).not.toContain('--resume');
    expect(readdirSync(join(cwd, 'early'))).toEqual([]);

    const late = limited(...args('late', '16'));
    expect([late.status, late.stderr]).toEqual([2, expect.stringContaining('run --resume late')]);
    expect(textIn(cwd, 'late', 'run.jsonl')).toHaveLength(400 * 1024);
    await Promise.all([cli(['run', '--resume', 'late'], { cwd }), cli(args('whole', '16'), { cwd })]);
    expect(countsIn(cwd, 'late')).toHaveLength(1600);
    expect(countsIn(cwd, 'late')).toEqual(countsIn(cwd, 'whole'));
  });
});
