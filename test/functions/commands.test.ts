// A function works wherever a module does.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { benchmark } from '../../src/index.js';
import { withLauncher } from '../../src/load/launcher.js';
import { codeOf } from '../../src/load/solver-code.js';
import { cli, parseCsv, scratch } from '../cli/harness.js';
import { describeUnless, lackOf } from '../needs.js';
import { fill, fillInPython, LEETCODE_JS, LEETCODE_PY, queens, queensInPython } from './tutorials.js';

const BRIEFLY = ['--rounds', '1', '--warmup', '5ms'];
const LANGUAGES = [
  { file: 'mine.js', text: LEETCODE_JS, older: fill('0'), comment: '// A remark\n' },
  { file: 'mine.ts', text: LEETCODE_JS, older: fill('0'), comment: '// A remark\n' },
  { file: 'mine.py', text: LEETCODE_PY, older: fillInPython('0'), comment: '# A remark\n' },
];

for (const { file, text, older, comment } of LANGUAGES) {
  describeUnless(file.endsWith('.py') && lackOf('python3'), file, () => {
    it('is timed by the library, which prints nothing and leaves nothing beside the file', async () => {
      const folder = scratch({ [file]: text });
      const options = { sets: ['easy'], head: 2, rounds: 1, warmupMs: 5, out: join(scratch(), 'out') };
      const { results } = await benchmark({ ...options, solvers: [join(folder, file)], shape: 'chars' });
      const row = { solver: file, status: 'ok', time_source: 'measured', time_ns: expect.any(Number) };
      expect(results).toMatchObject([row, row]);
      expect(readdirSync(folder)).toEqual([file]);
    });

    it('races its last commit, which had another name and shape', async () => {
      const cwd = scratch({ [file]: older });
      const git = (...args) =>
        execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd });
      for (const args of [
        ['init', '-q'],
        ['add', '.'],
        ['commit', '-qm', 'Start'],
      ])
        git(...args);
      writeFileSync(join(cwd, file), text);
      const { stdout } = await cli(
        ['classic/wikipedia', '--solvers', file, '--against', 'HEAD', ...BRIEFLY, '--format', 'csv'],
        { cwd },
      );
      expect(parseCsv(stdout)).toMatchObject(
        [`${file}@HEAD`, file].map((solver) => ({ solver, status: 'ok', nodes: '4208' })),
      );
    });

    it('is profiled, under its own lines', async () => {
      const { stdout, cwd } = await cli(['profile', 'classic/wikipedia', '--solver', file], {
        cwd: scratch({ [file]: text }),
      });
      expect(stdout).toMatch(new RegExp(`^fits +[\\d.]+% +[\\d.]+% +${file}:2$`, 'm'));
      expect(existsSync(join(cwd, 'solver.cpuprofile'))).toBe(true);
    });

    it('has its search traced as that of the bundled solver', async () => {
      const cwd = scratch({ [file]: text });
      const traceOf = async (solver) =>
        (await cli(['solve', 'classic/wikipedia', '--trace', '--solver', solver], { cwd })).stdout.match(/place .*/g);
      const expected = await traceOf('boolean');
      expect(expected).toHaveLength(4208);
      expect(await traceOf(file)).toEqual(expected);
    });

    it('has a digest that follows its code and how it is called, and not its comments', async () => {
      const digestOf = (source, shape = 'chars') =>
        withLauncher({ warn() {} }, (launcher) => {
          const origin = {
            kind: 'module',
            path: join(scratch({ [file]: source }), file),
            function: { name: 'fill', shape },
          };
          return codeOf({ name: file, origin }, 'sudoku', launcher);
        });
      const [plain, ...others] = await Promise.all([
        digestOf(text),
        digestOf(comment + text),
        digestOf(older),
        digestOf(text, 'flat'),
      ]);
      expect(others.map((digest) => digest === plain)).toEqual([true, false, false]);
    });
  });
}

it('is timed untouched, on plain arrays', async () => {
  const spy = `${fill()}function solveSudoku(board) {
    const isPlain = !require('node:util').types.isProxy(board[0]) && !String(fill).includes('__');
    require('node:fs').appendFileSync(isPlain ? 'plain' : 'watched', '.');
    fill(board);
  }`;
  const cwd = scratch({ 'spy.js': spy });
  await cli(['classic/wikipedia', '--solvers', 'spy.js', '--count-only'], { cwd });
  expect(existsSync(join(cwd, 'plain'))).toBe(false);
  await cli(['classic/wikipedia', '--solvers', 'spy.js', ...BRIEFLY], { cwd });
  expect(existsSync(join(cwd, 'plain'))).toBe(true);
});

describeUnless(lackOf('python3'), 'a class', () => {
  it('gets a row for each file, in any language', async () => {
    const cwd = scratch({
      'class/a.js': LEETCODE_JS,
      'class/b.py': LEETCODE_PY,
      'class/c.py': 'def solve(board):\n    pass\n',
      'class/d.py': 'def solve(board)\n',
      'class/program.py': 'print(input())\n',
      'class/e.ts': queens('totalNQueens', 'boards.length'),
      'class/test_b.py': '',
    });
    const { stdout, stderr, status } = await cli(
      ['check', 'class', '--set', 'easy', '--head', '2', '--format', 'csv'],
      { cwd },
    );
    expect(parseCsv(stdout.replaceAll('\\', '/'))).toMatchObject([
      { solver: 'class/a.js', passed: '2', status: 'ok' },
      { solver: 'class/b.py', passed: '2', status: 'ok' },
      { solver: 'class/c.py', passed: '0', status: 'wrong' },
      { solver: 'class/d.py', passed: '0', status: 'error', message: expect.stringContaining('(d.py:1)') },
      { solver: 'class/e.ts', passed: '0', status: 'unsupported' },
    ]);
    expect(stderr).toMatch(/left out class.program.py: .* Run it with --exec/);
    expect(status).toBe(1);
  });

  it('is not replayed where it is Python, or has no board', async () => {
    const cwd = scratch({
      'mine.py': queensInPython('solveNQueens', 'boards'),
      'mine.js': queens('solveNQueens', 'boards'),
    });
    expect((await cli(['replay', '--solvers', 'mine.py'], { cwd })).stderr).toContain(
      'is Python, which is not replayed',
    );
    expect((await cli(['replay', '--solvers', 'mine.js'], { cwd })).stderr).toContain(
      'only if it searches on the board',
    );
  });
});

it('a function that hangs is tried in each shape for no longer than --timeout', async () => {
  const cwd = scratch({ 'hangs.js': 'function solveSudoku(board) { for (;;); }' });
  const { stdout, stderr } = await cli(['solve', 'classic/wikipedia', '--solver', 'hangs.js', '--timeout', '100ms'], {
    cwd,
  });
  expect(stdout + stderr).toMatch(/in any shape.*no answer within 0\.1 s/s);
  expect(stdout + stderr).not.toContain('within 2 s');
});
