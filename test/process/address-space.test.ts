import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAIN, parseCsv, scratch } from '../cli/harness.js';
import { describeUnless } from '../needs.js';

const MINE = `const memory = new WebAssembly.Memory({ initial: 1 });
export default { name: 'mine', problem: 'queens', solve: () => ({ count: memory.grow(0) * 14200 }) };`;

/** 6 GB is less than Node would reserve for one memory. */
function limited(args: string[], env = {}) {
  return spawnSync('sh', ['-c', 'ulimit -v 6000000 && exec "$@"', 'sh', process.execPath, MAIN, ...args], {
    cwd: scratch({ 'mine.mjs': MINE }),
    env: { ...process.env, SLURM_CPUS_PER_TASK: '2', ...env },
    encoding: 'utf8',
    timeout: 100_000,
  });
}

describeUnless(process.platform !== 'linux' && 'only Linux is asked for the limit', 'under ulimit -v', () => {
  test("WebAssembly runs, in the bundled solvers and in a user's module", () => {
    const { stdout } = limited('--n 12 --solvers fast,fast-threads,./mine.mjs --count-only --format csv'.split(' '));
    expect(parseCsv(stdout).map(({ status, solutions }) => `${status} ${solutions}`)).toEqual(
      Array(3).fill('ok 14200'),
    );
  });

  test('a command that needs WebAssembly in its own process works, or ends with a remedy that does', () => {
    const generate = (env = {}) => limited(['generate', 'unique', '--count', '1'], env);
    const first = generate();
    // The newest releases of Node notice the limit by themselves.
    const { stdout, status } =
      first.status === 2 ? generate({ NODE_OPTIONS: /set NODE_OPTIONS=(\S+)/.exec(first.stderr)?.[1] }) : first;
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^[\d.]{81}:1$/m)]);
  });
});
