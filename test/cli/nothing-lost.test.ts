// Users' files, closed pipes and full disks.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workspace } from '../bench/small-solvers.js';
import { cli, MAIN, scratch, start } from './harness.js';

const RUN = ['--n', '4..6', '--solvers', 'boolean,bitmask', '--count-only'];
const MINE = 'my own work\n';
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

describe("a file of the user's", () => {
  test.each(['results.csv', 'summary.csv', 'report.html', 'queens-nodes.csv'])(
    'called %s stops a run, a merge and a report',
    async (name) => {
      const cwd = scratch({ [`own/${name}`]: MINE });
      await cli([...RUN, '--shard', '1/1', '--out', 'shard'], { cwd });
      const refusal = { status: 2, stderr: expect.stringContaining(name) };
      expect(await cli([...RUN, '--out', 'own'], { cwd })).toMatchObject(refusal);
      expect(await cli(['merge', 'shard', '--out', 'own'], { cwd })).toMatchObject(refusal);
      expect(readdirSync(join(cwd, 'own'))).toEqual([name]);

      cpSync(join(cwd, 'shard/run.jsonl'), join(cwd, 'own/run.jsonl'));
      expect(await cli(['report', 'own'], { cwd })).toMatchObject({
        ...refusal,
        stdout: expect.stringContaining('bitmask'),
      });
      expect(read(cwd, 'own', name)).toBe(MINE);
    },
  );

  test("may be another run's results", async () => {
    const cwd = scratch();
    await Promise.all(['a', 'b'].map((out) => cli([...RUN, '--out', out], { cwd })));
    cpSync(join(cwd, 'a/run.jsonl'), join(cwd, 'b/other.jsonl'));
    const before = read(cwd, 'b/results.csv');
    expect((await cli(['report', 'b/other.jsonl'], { cwd })).status).toBe(2);
    expect(read(cwd, 'b/results.csv')).toBe(before);
  });

  test.each([
    ['a chart', ['report', '--charts', 'out'], (cwd) => join('out', readdirSync(join(cwd, 'out'))[0])],
    ['the replay', ['replay', '--n', '4', '--problem', 'queens'], () => 'replay.html'],
    ['a profile', ['profile', '--n', '6', '--solver', 'bitmask'], () => 'solver.cpuprofile'],
  ])('is not replaced by %s, though an earlier one of those is', async (_, args, pathIn) => {
    const { cwd } = await cli(RUN);
    for (const _ of ['first', 'again']) expect((await cli(args, { cwd })).status).toBe(0);
    writeFileSync(join(cwd, pathIn(cwd)), MINE);
    expect(await cli(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('did not write') });
    expect(read(cwd, pathIn(cwd))).toBe(MINE);
  });

  test('may be called results/latest', async () => {
    const { cwd, status } = await cli(RUN, { cwd: scratch({ 'results/latest': MINE }) });
    expect([status, read(cwd, 'results/latest')]).toEqual([0, MINE]);
  });
});

describe('a reader that has left', () => {
  const files = {
    ...workspace(0, { late: 'return puzzle.cells[0] === 1 ? { count: 0 } : search(puzzle, max)' }),
    'set.txt': '3.1..42.23......\n1.343.122.434.21',
  };
  const unread = (args: string[], cwd = scratch(files)) => {
    const { child, done } = start(args, { cwd });
    child.stdout.destroy();
    child.stderr.destroy();
    return done;
  };

  test('does not stop a run, or hide its failure', async () => {
    const { cwd, status } = await unread([
      'set.txt',
      'classic/wikipedia',
      '--solvers',
      'solvers',
      '--count-only',
      '--out',
      'out',
    ]);
    expect(status).toBe(1);
    expect(read(cwd, 'out/results.csv').trim().split('\n')).toHaveLength(4);
    expect(existsSync(join(cwd, 'out/report.html'))).toBe(true);
  });

  test.each([
    [['check', 'solvers', '--set', 'set.txt'], 1],
    [['solve', 'set.txt', '--solver', 'solvers'], 1],
    [['solve', 'set.txt', '--solver', 'solvers', '--trace'], 1],
    [['solve', '--n', '20', '--solver', 'bitmask'], 0],
    [['generate', 'unique', '--count', '1000000'], 0],
  ])('leaves %j its exit status', async (args, status) => {
    expect((await unread(args)).status).toBe(status);
  });
});

test.skipIf(process.platform === 'win32').each([['convert easy'], ['list'], ['report --format csv'], ['solve --n 6']])(
  'output that is cut short fails %s',
  async (command) => {
    const { cwd } = await cli(['easy', '--solvers', 'fast', '--count-only']);
    // A limit on the size of files stands in for a full disk: a write takes what fits, and the next one fails.
    const most = 2 ** 22;
    writeFileSync(join(cwd, 'output'), Buffer.alloc(most - 100));
    const script = `trap '' XFSZ; ulimit -f ${most / 1024}; "$0" "$1" ${command} >> output`;
    const { status, stderr } = spawnSync('bash', ['-c', script, process.execPath, MAIN], { cwd, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write to standard output')]);
  },
);
