// A function's nodes, and its failures.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BoardSteps } from '../../src/core/functions/board-steps.js';
import { silentProbe } from '../../src/core/probes.js';
import { cli, scratch } from '../cli/harness.js';
import { describeUnless, lackOf } from '../needs.js';
import {
  checked,
  counted,
  fill,
  fillInPython,
  LEETCODE_JS,
  LEETCODE_PY,
  queens,
  queensInPython,
  WIKIPEDIA,
} from './tutorials.js';

const ON_A_COPY = `${fill()}function solveSudoku(board) {
  const copy = structuredClone(board);
  if (fill(copy)) copy.forEach((row, at) => row.forEach((digit, column) => (board[at][column] = digit)));
}`;
const WITHOUT_BOXES = LEETCODE_JS.replace(/if \(board\[row - row.*/, '');

it('counts what it writes on the board, however it writes it', async () => {
  const { rows } = await counted({
    'assigns.js': LEETCODE_JS,
    'splices.js': LEETCODE_JS.replace('board[row][column] = digit', 'board[row].splice(column, 1, digit)'),
    'unpacks.js': LEETCODE_JS.replace('board[row][column] = digit', '[board[row][column]] = [digit]'),
    'clones.js': `${fill()}function solveSudoku(board) { structuredClone(board); fill(board); }`,
    'imports.mjs': "import { fill } from './lib/search.ts'; export const solveSudoku = (board) => fill(board);",
    'lib/search.ts': `${fill()}export { fill };`,
  });
  expect(Object.values(rows).map(({ nodes, backtracks, max_depth }) => [nodes, backtracks, max_depth])).toEqual(
    new Array(5).fill(['4208', '4157', '51']),
  );
});

it('counts the calls of a search on a copy, or of one with no board, and says so', async () => {
  const firstGuessInPlace = `${fill()}function solveSudoku(board) {
    const at = board.flat().indexOf('.'), [row, column] = [Math.floor(at / 9), at % 9];
    if (at >= 0) for (const digit of '123456789') if (fits(board, row, column, digit)) {
      board[row][column] = digit;
      const copy = structuredClone(board);
      if (fill(copy)) return copy;
      board[row][column] = '.';
    }
  }`;
  const { rows, cwd } = await counted({ 'copy.js': ON_A_COPY, 'mixed.js': firstGuessInPlace });
  expect(rows['copy.js']).toMatchObject({ status: 'ok', nodes: '4208', backtracks: '' });
  expect(rows['mixed.js']).toMatchObject({ status: 'ok', nodes: '4207' });
  const report = (await cli(['report'], { cwd })).stdout.replace(/\s+/g, ' ');
  expect(report).toContain('For copy.js and mixed.js, a node is a call of its recursive function after the first');

  const files = {
    'all.js': queens('solveNQueens', 'boards'),
    'table.js': 'const totalNQueens = (n) => [1, 0, 0, 2, 10, 4, 40, 92][n - 1];',
  };
  const eight = (await counted(files, '--n', '8')).rows;
  expect([eight['all.js'], eight['table.js']]).toMatchObject([
    { nodes: '2056', solutions: '92' },
    { nodes: '', solutions: '92' },
  ]);
});

it('stops at the node limit, and leaves nothing of that search for the next', async () => {
  const busy = `${fill()}let isBusy = false;\nfunction solveSudoku(board) { if (isBusy) return; isBusy = true; fill(board); isBusy = false; }`;
  const easy = '3891246574753689211265793488637512945149827637926438.5631497582948235176257816439';
  for (const text of [busy, ON_A_COPY]) {
    const cwd = scratch({ 'mine.js': text, 'set.txt': `${WIKIPEDIA}\n${easy}` });
    const { stdout } = await cli(
      ['solve', 'set.txt', '--solver', 'mine.js', '--max-nodes', '4207', '--format', 'line'],
      { cwd },
    );
    expect(stdout).toBe(`? status=node-limit\n${easy.replace('.', '1')} count=1\n`);
  }
});

it('tells a probe of any writes as placements that are undone in order, and that stand on the board', () => {
  const write = fc.tuple(fc.nat(5), fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined, freq: 2 }));
  const property = fc.property(fc.array(write, { maxLength: 40 }), (writes) => {
    const standing = [];
    const steps = new BoardSteps(new Array(6).fill(undefined), {
      ...silentProbe,
      place: (cell, value) => standing.push([cell, value]),
      undo: (cell) => expect(standing.pop()?.[0]).toBe(cell),
    });
    for (const [cell, value] of writes) {
      steps.write(cell, value);
      if (value) expect(standing.filter(([other]) => other === cell)).toEqual([[cell, value]]);
    }
    for (let cell = 0; cell < 6; cell++) steps.write(cell, undefined);
    expect(standing).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('gives a wrong function the puzzle, the board that it left, and the rule that this breaks', async () => {
  const { said, stdout, status } = await checked({ 'mine.js': WITHOUT_BOXES });
  const [, first, second, digit, left] =
    /fails on [\d.]{81}: its solution is wrong: r(\dc\d) and r(\dc\d) both hold (\d), in one box. It left the board (\d{81})/.exec(
      said,
    ) ?? [];
  const cellAt = (name) => left[9 * (name[0] - 1) + (name[2] - 1)];
  expect([cellAt(first), cellAt(second)]).toEqual([digit, digit]);
  expect(stdout.match(/^│.*/gm)?.join('').replace(/\D/g, '')).toBe(left);
  expect(status).toBe(1);
});

it.each([
  [
    'never erases',
    LEETCODE_JS.replace("board[row][column] = '.';", ''),
    /found no solution.* It returned nothing, and left the board [\d.]{81}/,
  ],
  [
    'never stops at its solution',
    fill('0').replace('if (fill(board)) return true;', 'fill(board);'),
    /--shape numbers.* That completes the solution, yet it was not counted/,
  ],
  ['does nothing', 'function solveSudoku(board) { return true; }', /It returned true, and left the board as it was/],
  [
    'gives one board twice',
    queens('solveNQueens', 'boards.map(() => boards[0])'),
    /fails on 4: it gives the solution 2,4,1,3 twice/,
  ],
  [
    'gives emptied boards',
    queens('solveNQueens', "boards.map((board) => board.map(() => '.'.repeat(n)))"),
    /malformed: row 1 has 0 queens/,
  ],
  [
    'miscounts',
    queens('totalNQueens', 'boards.length + Number(n === 6)'),
    /fails on 6: found 5 solutions, but the known count is 4. It returned 5/,
  ],
  [
    'keeps its results',
    `let total = 0;${queens('totalNQueens', '(total += boards.length)')}`,
    /keep something from one call to the next/,
  ],
  ['gives no answer', queens('solveNQueens', 'true'), /it returned true, but it must return all the boards/],
])('fails a function that %s', async (_, text, message) => {
  expect(await checked({ 'mine.js': text })).toMatchObject({ status: 1, said: expect.stringMatching(message) });
});

it('reads the solutions that a generator yields, though it yields one board each time', async () => {
  const text = LEETCODE_JS.replace('function fill', 'function* fill')
    .replace('if (fill(board)) return true;', 'yield* fill(board);')
    .replace(/return true;\s*}\s*var.*/, 'yield board; }');
  expect((await checked({ 'mine.js': text })).said).toContain('sudoku passed 24');
});

it('takes an exception that says so for "no solution"', async () => {
  const text = `${fill()}function solveSudoku(board) { if (!fill(board)) throw new Error('This puzzle has no solution'); }`;
  expect((await checked({ 'mine.js': text })).said).toContain('sudoku passed 24');
});

it.each([
  ['Math.min(totalNQueens(n), 1)', 'supports: (_, maxSolutions) => maxSolutions === 1'],
  ['totalNQueens(n)', 'supports: (_, maxSolutions) => maxSolutions === Infinity'],
])('tells a module that counts %s about supports', async (count, advice) => {
  const text = `${queens('totalNQueens', 'boards.length')}${queens('first', 'boards[0]?.map((column) => column + 1)')}
    export default { name: 'mine', problem: 'queens', solve: ({ n }) => ({ count: ${count}, solution: first(n) }) };`;
  expect((await checked({ 'mine.js': text })).said).toContain(advice);
});

describeUnless(lackOf('python3'), 'Python', () => {
  const onACopy = `${fillInPython()}\ndef solveSudoku(board):\n    own = copy.deepcopy(board)\n    fill(own)\n    board[:] = own\n`;

  it('gets the same counts, and the node limit', async () => {
    const files = { 'board.py': LEETCODE_PY, 'copy.py': onACopy };
    expect(Object.values((await counted(files)).rows)).toMatchObject([
      { nodes: '4208', backtracks: '4157' },
      { nodes: '4208', backtracks: '' },
    ]);
    const limited = await counted(files, 'classic/wikipedia', '--max-nodes', '4207');
    expect(Object.values(limited.rows)).toMatchObject([{ status: 'node-limit' }, { status: 'node-limit' }]);
    const { rows } = await counted({ 'lazy.py': queensInPython('solve_n_queens', 'boards') }, '--n', '8');
    expect(rows['lazy.py']).toMatchObject({ nodes: '2056', solutions: '92', confirmed: 'true' });
  });

  it('gets the status of each way to fail', async () => {
    const failing = (how) =>
      `import os\ndef totalNQueens(n):\n    if n < 6:\n        return [2, 10][n - 4]\n    ${how}\n`;
    const files = {
      'deep.py': failing('return totalNQueens(n)'),
      'exits.py': failing('os._exit(7)'),
      'greedy.py': failing('hoard = [b"x" * 2 ** 20 + bytes(i) for i in range(2000)]'),
      'nan.py': failing('return float("nan")'),
      'raises.py': failing('return [][n]'),
      'slow.py': failing('while True: pass'),
    };
    const { rows } = await counted(files, '--n', '6', '--timeout', '3s', '--max-memory', '200MB');
    expect(Object.values(rows).map(({ status }) => status)).toEqual([
      'stack-overflow',
      'error',
      'out-of-memory',
      'error',
      'error',
      'timeout',
    ]);
    expect(rows['raises.py'].message).toContain('raised IndexError: list index out of range (raises.py:5)');
  });
});
