import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { benchmark } from '../../src/index.js';
import { cli, parseCsv, scratch } from '../cli/harness.js';

const KINDS = [
  ['mjs', 'export default'],
  ['cjs', 'module.exports ='],
];

test.each(KINDS)('an edit of a .%s file does not reach the run that has begun', async (extension, exporting) => {
  // Each process that loads the file spoils it for the next.
  const mine = `process.getBuiltinModule('fs').writeFileSync('mine.${extension}', 'throw new Error("edited");');
    ${exporting} { name: 'mine', problem: 'queens', solve: () => ({ count: 2, solution: [2, 4, 1, 3] }) };`;
  const args = ['--n', '4', '--solvers', `./mine.${extension}`, '--rounds', '1', '--format', 'csv'];
  const { stdout } = await cli(args, { cwd: scratch({ [`mine.${extension}`]: mine }) });
  expect(parseCsv(stdout)).toMatchObject([{ status: 'ok', rounds: '1' }]);
});

test.each(KINDS)("a second benchmark sees an edit of a problem's .%s file", async (extension, exporting) => {
  const problem = join(scratch(), `below.${extension}`);
  const countWith = async (size: number) => {
    writeFileSync(
      problem,
      `${exporting} { name: 'below', parse: Number, verify() {}, sets: { one: ['${size}'] },
        solvers: [{ name: 'only', solve: (n) => ({ count: n, solution: [0] }) }] };`,
    );
    const { results } = await benchmark({ problem, goal: 'all', countOnly: true, out: scratch() });
    return results[0].solutions;
  };
  expect([await countWith(3), await countWith(5)]).toEqual([3, 5]);
});

test('a checkout picks up an edited solver, and races it against the committed one', () => {
  const cwd = scratch({ '.gitignore': 'node_modules\n.build\nresults\n' });
  for (const name of ['src', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json']) {
    cpSync(name, join(cwd, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const run = (command: string, args: string) =>
    execFileSync(command, args.split(' '), {
      cwd,
      env: { ...process.env, INIT_CWD: cwd },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  for (const args of ['init', 'add .', '-c user.name=test -c user.email=test@example.com commit -m First'])
    run('git', args);
  const bench = (args: string) => run(process.execPath, `--import tsx scripts/bench.ts ${args}`);
  expect(bench('solve --n 4 --solver naive')).toContain('naive, 16 nodes');

  const path = join(cwd, 'src', 'solvers', 'queens', 'naive.ts');
  const wasteful = `export default { ...before,
    solve: (board, most, probe) => (probe.place(0, 1), probe.undo(0), before.solve(board, most, probe)) };`;
  writeFileSync(path, readFileSync(path, 'utf8').replace('export default', 'const before =') + wasteful);
  const race = bench('--n 4 --solvers naive,boolean --count-only --against HEAD');
  expect(race).toMatch(/naive@HEAD .* 16 /);
  expect(race).toMatch(/naive .* 17 /);
  expect(race.match(/\S+(?= compiles to the same code)/g)).toEqual(['boolean']);
});
