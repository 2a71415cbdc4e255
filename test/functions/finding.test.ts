// Which function of a file is called, and how.
import { describe, expect, it } from 'vitest';
import { cli, scratch } from '../cli/harness.js';
import { describeUnless, lackOf } from '../needs.js';
import { checked, counted, fill, fillInPython, LEETCODE_JS, LEETCODE_PY, queens, queensInPython } from './tutorials.js';

const PRINTER = 'function show(board) { console.log(board.join()); }\n';
const statusesOf = (rows) =>
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row.message || row.nodes]));
const allOf = (files, value) => Object.fromEntries(Object.keys(files).map((name) => [name, value]));

it('finds the function however a JavaScript file defines and exports it', async () => {
  const files = {
    'usual.js': `${LEETCODE_JS}${PRINTER}`,
    'uncalled.js': `${fill()}${PRINTER}function main() { show(fill([])); }`,
    'arrow.mjs': `${fill()}export const run = (board) => fill(board);`,
    'default.mjs': `${fill()}export default function (board) { fill(board) }\n[1].map(String)`,
    'default-arrow.ts': `${fill()}export default (board: string[][]): boolean => fill(board)`,
    'exports.cjs': `${fill()}module.exports = function (board) { return fill(board) && board; };`,
    'member.cjs': `${fill()}${PRINTER}exports.solve = (board) => fill(board); exports.show = show;`,
    'bag.cjs': `${fill()}module.exports = { solve(board) { return fill(board); }, fits };`,
    'class.ts': `${fill()}class Solution { private calls = 0; solveSudoku(board: string[][]): void { if (this.calls++ === 0) fill(board); } }`,
    'static.js': `${fill()}class Sudoku { constructor(size) {} static solve(board) { return fill(board); } }`,
    'prototype.js': `${fill()}function Solver() {}\nSolver.prototype.solve = function (board) { return fill(board); };`,
    'wrapped.js': `(function (root) { 'use strict'; ${fill()} root.sudoku = { fill }; })(this);`,
    'sloppy.js': `${fill().replaceAll('let i', 'i')}\nsolve_sudoku = function (board) { with (Math) fill(board); }`,
    'maker.js': `${fill()}function generate(clues) { const board = Array(clues.length).fill(0); return fill(board.x); }`,
    'redefined.js': `var solveSudoku = function (board) {};\n${LEETCODE_JS}`,
    'async.mjs': `${fill()}export async function solveSudoku(board) { await 0; fill(board); }`,
    'corner.js': `${fill()}function solveSudoku(board, row, column) { return row === 0 && column === 0 && fill(board); }`,
    'pair.js': `${fill()}function solveSudoku(board) { return [fill(board), board]; }`,
    'typed.ts': `${fill()}function solveSudoku(board: string[][], from?: number, to = 81): void { fill(board as string[][]); }`,
  };
  const { rows } = await counted({ ...files, 'package.json': '{ "type": "module" }' });
  expect(statusesOf(rows)).toEqual(allOf(files, '4208'));
});

it('finds the shape, and says first what it calls and how', async () => {
  const grid = (cells) => `[0, 1, 2, 3, 4, 5, 6, 7, 8].map((row) => [...${cells}.slice(9 * row, 9 * row + 9)])`;
  const files = {
    chars: LEETCODE_JS,
    numbers: fill('0'),
    'minus-one': fill('-1'),
    flat: `${fill('0')}function solve(cells) { const board = ${grid('cells')}; return fill(board) && board.flat(); }`,
    line: `${fill()}function solve(line) { const board = ${grid("line.replace('', '')")}; return fill(board) && board.flat().join(''); }`,
    digits: `${fill('0')}function solve(line) { const board = ${grid("line.split('').map(Number)")}; fill(board); return board; }`,
  };
  for (const [shape, text] of Object.entries(files)) {
    const { stdout, status } = await checked({ 'mine.js': text });
    expect(stdout.split('\n')[0]).toMatch(
      new RegExp(`^Calling \\w+\\(\\w+\\) of mine.js for Sudoku, .* \\(--shape ${shape}\\)`),
    );
    expect(stdout).toMatch(/^mine.js +sudoku +passed +24 +first$/m);
    expect(status).toBe(0);
  }
});

it('tries a function only under the goals that its answer can meet', async () => {
  const { stdout } = await checked({
    'boards.js': queens(
      'solveNQueens',
      "boards.map((board) => board.map((at) => '.'.repeat(at) + 'Q' + '.'.repeat(n - at - 1)))",
    ),
    'one.js': queens('first', 'boards[0] ?? null'),
    'count.js': queens('totalNQueens', 'boards.length'),
  });
  expect([...stdout.matchAll(/^(\S+) +queens +passed +\d+ +(.*)$/gm)].map((row) => row.slice(1))).toEqual([
    ['boards.js', 'first, unique, all'],
    ['one.js', 'first'],
    ['count.js', 'unique, all'],
  ]);
  const graded = await checked(
    { 'one.js': queens('first', 'boards[0]') },
    'one.js',
    '--set',
    'queens',
    '--n',
    '4..6',
    '--goal',
    'first',
  );
  expect(graded.said).toContain('one.js queens 3 3 ok');
  const { rows } = await counted({ 'one.js': queens('first', 'boards[0]') }, '--n', '6');
  expect(rows['one.js']).toMatchObject({ status: 'unsupported', message: expect.stringContaining('--goal first') });
});

describe('where it cannot be told', () => {
  const two = `${fill()}function quick(board) { return fill(board); }\nfunction slow(board) { return fill(board); }`;

  it('lists the functions, and takes FILE#NAME', async () => {
    expect(await checked({ 'two.js': two })).toMatchObject({
      status: 2,
      said: expect.stringContaining('It has quick(board) and slow(board). Name one, as in "two.js#quick"'),
    });
    const both = await checked({ 'two.js': two }, 'two.js#quick', 'two.js#slow');
    expect(both.said).toMatch(/two.js#quick sudoku passed .* two.js#slow sudoku passed/);
    expect((await checked({ 'two.js': two }, 'two.js#quik')).said).toMatch(/no function "quik".* Did you mean "?quick/);
  });

  it('says how each shape fared, and takes the first unless the problem is unknown too', async () => {
    const files = { 'typo.js': fill('0').replace('fits(board, row, column, digit))', 'fit(board))') };
    const unknown = await checked(files);
    expect(unknown).toMatchObject({
      status: 2,
      said: expect.stringContaining('Add --problem sudoku or --problem queens'),
    });
    const known = await checked(files, 'typo.js', '--problem', 'sudoku');
    expect(known.said).toMatch(
      /\(--shape chars\).* As numbers: threw ReferenceError: fit is not defined \(typo.js:13\)/,
    );
    const told = await checked(files, 'typo.js', '--shape', 'numbers');
    expect(told.said).toMatch(/fails on \S+ threw ReferenceError.* --solver .\/typo.js --shape numbers/);
    expect((await counted(files)).rows['typo.js'].status).toBe('wrong');
  });

  it.each([
    [['--shape', 'rows'], LEETCODE_JS, 'no shape is called "rows". --shape takes chars, numbers, flat, line'],
    [['--problem', 'sat'], fill(), 'SAT lists no shapes'],
    [[], 'function solve() { solve(); }\nfunction show(board) {}', 'with just an instance, only solve()'],
    [[], 'function place(board, row) { place(board.x.y, row); }', 'place(board, row) needs 2 arguments'],
    [[], "function solve(line) {}\nsolve(require('fs').readFileSync(0))", '--exec "mine=node mine.js < {file}"'],
    [[], queens('solveNQueens', 'console.log(boards[0])'), 'prints a right solution, but does not hand it back'],
    [[], '', 'it defines no function'],
    [
      ['--problem', 'queens'],
      'function solve(row = 0) { return row < 8 ? [1, ...solve(row + 1)] : []; }',
      'so row may not be the instance',
    ],
    [[], 'function solveSudoku(board) {\n  if (board {}\n}', '(mine.js:2)'],
  ])('refuses with the way out: %s %s', async (flags, text, message) => {
    expect(await checked({ 'mine.js': text }, 'mine.js', ...flags)).toMatchObject({
      status: 2,
      said: expect.stringContaining(message),
    });
  });

  it('refuses --shape where there is no function', async () => {
    expect((await cli(['check', 'mrv', '--shape', 'flat'])).stderr).toContain(
      '--shape is for a file that holds a plain function',
    );
  });
});

it('leaves a module what it is, with its own errors, though it holds a function of a usual name', async () => {
  const solver = `{ name: 'mine', problem: 'queens', supports: (_, most) => most === Infinity, solve: ({ n }) => ({ count: totalNQueens(n) }) }`;
  const total = queens('totalNQueens', 'boards.length');
  const tuned = await counted(
    { 'tuned.js': `${total}export default (setting) => (${solver});` },
    '--n',
    '6',
    '--param',
    'k=1,2',
  );
  expect(Object.keys(tuned.rows)).toEqual(['mine[k=1]', 'mine[k=2]']);
  for (const [text, message] of [
    [`${total}export const solver = ${solver};`, 'its default export is missing'],
    [`${total}export default ({ k }) => (k.toFixed(), ${solver});`, 'for no --param'],
    [`${total}throw new Error('early'); export default ${solver};`, 'threw Error: early'],
  ]) {
    expect((await checked({ 'mine.js': text })).stderr).toContain(message);
  }
});

it("takes the shapes that a user's problem lists", async () => {
  const problem = `export default {
    name: 'sorting', parse: (line) => line.split(' ').map(Number), sets: { few: [{ input: '3 1 2', count: 1 }] }, goals: ['first'],
    verify: (list, sorted) => (String(sorted) === String(list.toSorted()) ? undefined : 'it is not in order'),
    functions: {
      samples: [{ input: '2 1' }],
      shapes: { list: { takes: 'a list', must: 'return it sorted', give: (list) => list, read: (solution) => ({ solution }) } },
    },
  };`;
  const files = {
    'problem.js': problem,
    'good.js': 'const order = (list) => list.sort();',
    'bad.js': 'const order = (list) => list;',
  };
  const { said } = await checked(files, 'good.js', 'bad.js', '--problem', 'problem.js');
  expect(said).toMatch(
    /good.js sorting passed .* bad.js fails on 3 1 2: its solution is wrong: it is not in order. It gave 3,1,2/,
  );
});

describe('a demo', () => {
  it('is neither shown nor warned of, whatever it does', async () => {
    const demos = {
      prints: "console.log('DEMO'); console.error('DEMO'); process.stdout.write('DEMO');",
      throws: "throw new Error('DEMO');",
      exits: 'process.exit(3);',
      later: "setTimeout(() => { console.log('DEMO'); throw new Error('DEMO'); }); Promise.reject(new Error('DEMO'));",
      endless: 'function main() { for (;;) solveSudoku([[]]); }\nconst [result] = main(); main();',
      exports:
        "// Taken from a tutorial, whose name is lost.\nrequire('node:assert'); module.exports = fill; for (;;) solveSudoku([]);",
      browser: "const grid = document.getElementById('DEMO'), { red } = require('not-installed'); grid.onclick = red;",
    };
    const files = Object.fromEntries(
      Object.entries(demos).map(([name, demo]) => [`${name}.js`, `${demo}\n${LEETCODE_JS}`]),
    );
    const { stdout, stderr, status } = await cli(
      ['classic/wikipedia', '--solvers', '.', '--rounds', '1', '--warmup', '5ms'],
      { cwd: scratch(files) },
    );
    expect(stdout.match(/ 1\/1 .* 4,208 /g)).toHaveLength(7);
    expect(stdout + stderr).not.toMatch(/DEMO|warning/);
    expect(status).toBe(0);
  });

  it('is run up to its call of the function, and may be any valid code', async () => {
    const text = `${fill()}let isReady = false;
      const ui = { async show() { await 0; } };
      function solveSudoku(board) { return[isReady && fill(board)].fill(null) }
      function main() { isReady = true; solveSudoku([]); isReady = false; }
      main();`;
    expect((await counted({ 'mine.js': text })).rows['mine.js']).toMatchObject({ status: 'ok', nodes: '4208' });
  });

  it('does not hide why something that the function needs is missing', async () => {
    const { said } = await checked({
      'mine.js': `const { copy } = require('not-installed');\nfunction solveSudoku(board) { copy(board); }`,
    });
    expect(said).toMatch(/fails on \S+ threw Error: Cannot find module 'not-installed'/);
  });
});

describeUnless(lackOf('python3'), 'Python', () => {
  it('has its function found, and its demo passed over', async () => {
    const files = {
      'leetcode.py': LEETCODE_PY,
      'numbers.py': `${fillInPython('0')}\ndef show(board):\n    print(board)\n`,
      'static.py': `${fillInPython()}\nclass Sudoku:\n    @staticmethod\n    def solve(board):\n        return fill(board)\n`,
      'imports.py':
        'from lib.search import fill\ndef solve_sudoku(board):\n    seen = defaultdict(set)\n    fill(board)\n',
      'demo.py': `import not_installed\nprint('DEMO é')\nraise SystemExit('DEMO')\n${LEETCODE_PY}\nwhile True:\n    Solution().solveSudoku([['1'] * 9] * 9)\n`,
      'guarded.py': `${LEETCODE_PY}\nif __name__ == '__main__':\n    print(input())\n`,
      'windows.py': `\ufeff${LEETCODE_PY}`.replaceAll('\n', '\r\n'),
    };
    const { rows, stderr } = await counted({ ...files, 'lib/search.py': fillInPython() });
    expect(statusesOf(rows)).toEqual(allOf(files, '4208'));
    expect(stderr).not.toMatch(/DEMO|warning/);
  });

  it.each([
    'n = int(input())',
    'import sys\nfor line in sys.stdin: totalNQueens(int(line))',
    'print(totalNQueens(int(open(0).read())))',
  ])('is a program if it reads its input as it loads: %s', async (reading) => {
    const files = { 'mine.py': `${queensInPython('totalNQueens', 'len(list(boards))')}\n${reading}\n` };
    expect(await checked(files)).toMatchObject({
      status: 2,
      said: expect.stringContaining('so it is a program. Run it with --exec "mine=python3 mine.py < {file}"'),
    });
  });

  it('says where it does not parse, and which import a missing name needed', async () => {
    expect((await checked({ 'old.py': 'def solve(board):\n    print board\n' })).said).toMatch(
      /Missing parentheses.*\(old.py:2\)/,
    );
    const { said } = await checked({
      'mine.py': 'import not_installed as np\ndef totalNQueens(n):\n    return np.count(n)\n',
    });
    expect(said).toContain("raised ModuleNotFoundError: No module named 'not_installed' (mine.py:1)");
  });
});
