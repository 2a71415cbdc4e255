import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { cli, readCsv, scratch } from './harness.js';
import { countsIn } from './long-runs.js';

afterEach(() => vi.unstubAllEnvs());

test('merged shards equal the unsharded run, with symmetries, limits and a shard that gets nothing', async () => {
  const cwd = scratch();
  // Two instances a set: the third shard is empty, and N = 9 leaves the second with no queens to time.
  const plan = 'easy/1 queens --n 4,9 --symmetries 2 --solvers bitmask-mrv --max-nodes 1000 --rounds 1'.split(' ');
  const run = (...args: string[]) => cli([...plan, ...args], { cwd });
  const runs = await Promise.all([
    run('--out', 'whole'),
    ...['1', '2', '3'].map((index) => run('--shard', `${index}/3`, '--out', index)),
    run('--shard', '3/3', '--seed', '2', '--out', 'foreign'),
  ]);
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0]);
  expect(['1', '2', '3'].map((index) => countsIn(cwd, index).length)).toEqual([2, 2, 0]);

  const refused = await cli(['merge', '1', '2', 'foreign', '--out', 'merged'], { cwd });
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringMatching(/foreign belongs to another run.*missing: shard 3\/3/s),
  ]);

  expect((await cli(['merge', '3', '2', '1', '--out', 'merged'], { cwd })).status).toBe(0);
  expect(countsIn(cwd, 'merged')).toEqual(countsIn(cwd, 'whole'));
  expect(readCsv(cwd, 'merged', 'results.csv').map(({ status, time_ns }) => [status, Number(time_ns) > 0])).toEqual([
    ['ok', true],
    ['ok', true],
    ['ok', true],
    ['node-limit', false],
  ]);
});

test('a shard that has lost the opinion which convicts its solver does not merge', async () => {
  const cwd = scratch({
    'triangle.col': 'p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n',
    'denier.js': "export default { name: 'denier', problem: 'colouring', solve: () => ({ count: 0 }) };",
  });
  await cli('triangle.col --colours 3 --solvers denier.js --count-only --shard 1/1 --out 1'.split(' '), { cwd });
  expect((await cli(['merge', '1', '--out', 'whole'], { cwd })).status).toBe(1);
  const record = join(cwd, '1', 'run.jsonl');
  writeFileSync(record, readFileSync(record, 'utf8').replace(/^.*"opinions".*\n/gm, ''));
  expect(await cli(['merge', '1', '--out', 'damaged'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the evidence for a wrong answer is missing'),
  });
});

test('a solution in one shard refutes "no solution" on its symmetry in another', async () => {
  const cwd = scratch({
    'triangle.col': 'p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n',
    'moody.js': `export default { name: 'moody', problem: 'colouring',
      solve: () => (process.env.SHARD === '1' ? { count: 1, solution: [1, 2, 3] } : { count: 0 }) };`,
  });
  // The solver that checks counts gives up at one node.
  const plan = 'triangle.col --colours 3 --symmetries 2 --solvers moody.js --max-nodes 1 --rounds 1'.split(' ');
  const shards = await Promise.all(
    ['1', '2'].map((index) => cli([...plan, '--shard', `${index}/2`, '--out', index], { cwd, env: { SHARD: index } })),
  );
  expect(shards.map(({ status }) => status)).toEqual([0, 0]);

  expect((await cli(['merge', '1', '2', '--out', 'merged'], { cwd })).status).toBe(1);
  expect(readCsv(cwd, 'merged', 'results.csv')).toMatchObject([
    { status: 'ok' },
    { status: 'wrong', time_ns: '', message: 'found no solution, but moody shows one' },
  ]);
});

test.skipIf(process.platform === 'win32')('Ctrl-C in merge or report leaves no draft and no lock', async () => {
  const cwd = scratch({
    'interrupt.cjs': `const fs = require('fs'), { openSync, createWriteStream } = fs;
      const interrupting = (open) => (path, ...rest) => {
        if (/draft$/.test(path)) { fs.writeFileSync(openSync(path, 'w'), ''); process.kill(process.pid, 'SIGINT'); }
        return open(path, ...rest);
      };
      Object.assign(fs, { openSync: interrupting(openSync), createWriteStream: interrupting(createWriteStream) });
      require('module').syncBuiltinESMExports();`,
  });
  await cli(['--n', '4', '--solvers', 'mrv', '--count-only', '--shard', '1/1', '--out', 'shard'], { cwd });
  const files = readdirSync(join(cwd, 'shard'));
  const env = { NODE_OPTIONS: '--require ./interrupt.cjs' };
  const runs = await Promise.all([
    cli(['merge', 'shard', '--out', 'merged'], { cwd, env }),
    cli(['report', 'shard'], { cwd, env }),
  ]);
  expect(runs.map(({ status }) => status)).toEqual([130, 130]);
  expect([readdirSync(join(cwd, 'merged')), readdirSync(join(cwd, 'shard'))]).toEqual([[], files]);
});
