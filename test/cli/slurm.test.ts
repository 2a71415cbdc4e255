import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { describeUnless } from '../needs.js';
import { scratch } from './harness.js';
import { countsIn, HELD_SOLVER, textIn, until } from './long-runs.js';

const { BENCH_PRIVATE_SLURM, SLURM_CONF } = process.env;
const isPrivate = Boolean(BENCH_PRIVATE_SLURM) && BENCH_PRIVATE_SLURM === SLURM_CONF;

const AWKWARD = `it's "100%j" $HOME *`;
const slurm = (command: string, ...args: string[]) => execFileSync(command, args, { encoding: 'utf8' }).trim();

describeUnless(!isPrivate && 'it needs the cluster of scripts/with-slurm.sh', 'examples/slurm/submit.sh', () => {
  test('a requeued shard resumes, and the merge reports the fault that another found', async () => {
    const files = { 'held.mjs': HELD_SOLVER, hold: '', lie: '' };
    const cwd = join(
      scratch(Object.fromEntries(Object.entries(files).map(([name, text]) => [join(AWKWARD, name), text]))),
      AWKWARD,
    );
    const out = join(cwd, `%a \\ ${AWKWARD}`);
    const submit = (sizes: string) =>
      spawnSync(
        resolve('examples/slurm/submit.sh'),
        ['2', out, '--n', sizes, '--solvers', './held.mjs', '--count-only'],
        { cwd, encoding: 'utf8' },
      );

    const { stdout } = submit('4..7');
    expect(stdout).toContain(`The result will be in ${out}\n`);
    const task = `${/Job (\d+)/.exec(stdout)?.[1]}_1`;
    await until(() => textIn(cwd, 'held') || textIn(out, 'merge.log'));
    expect(textIn(out, 'merge.log'), textIn(out, 'shard-1.log')).toBe('');
    expect(submit('4..6').stderr).toContain('holds shards of another run');

    slurm('scontrol', 'requeue', task);
    await until(() => textIn(out, 'shard-1.log').includes('Interrupted'));
    rmSync(join(cwd, 'hold'));
    await until(() => slurm('squeue', '--noheader') === '');

    expect(textIn(out, 'shard-1.log')).toContain('Resuming');
    expect(textIn(cwd, 'met').trim().split('\n').sort()).toEqual(['4', '5', '6', '6', '7']);
    expect(countsIn(out).map(({ status }) => status)).toEqual(['ok', 'ok', 'ok', 'wrong']);
    expect(textIn(out, 'merge.log')).toContain('found 41 solutions');
    // This cluster grants one CPU a job, and binds to none.
    expect(JSON.parse(textIn(out, 'shard-1', 'run.jsonl').split('\n')[0]).machine.cores).toBe(1);
    expect(submit('4..7').stderr).toContain('already holds a run');
  });
});
