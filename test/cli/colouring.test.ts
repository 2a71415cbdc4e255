import { expect, test } from 'vitest';
import { cycle, inputOf, strip } from '../../src/problems/colouring/sets.js';
import { cli, parseCsv, scratch } from './harness.js';

const AS_CSV = ['--count-only', '--format', 'csv'];

test('on deep, recursion overflows, which is a result, and stack solves it', async () => {
  const { status, stdout } = await cli(['deep', '--solvers', 'naive,boolean,copy,bitmask,stack', ...AS_CSV]);
  expect(status).toBe(0);
  const rows = parseCsv(stdout);
  expect(rows.map((row) => row.status)).toEqual([...Array(4).fill('stack-overflow'), 'ok']);
  expect(rows[0].message).toContain('solve deep/strip --colours 3 --problem colouring --solver naive');
  expect(rows[4]).toMatchObject({ max_depth: '20000', confirmed: 'true', input: '' });
});

test('a range of colours gives the chromatic polynomial of a file, as far as each solver goes', async () => {
  const cwd = scratch({ 'triangle.txt': '1 2\n2 3\n1 3\n' });
  const options = ['--colors', '2..3,33', '--goal', 'all', '--solvers', 'stack,bitmask', ...AS_CSV];
  const { stdout, stderr } = await cli(['triangle.txt', ...options], { cwd });
  expect(stderr).toContain('triangle (1 graph at colours = 2,3,33)');
  const rows = parseCsv(stdout);
  const countsOf = (solver) => rows.filter((row) => row.solver === solver).map((row) => row.solutions || row.status);
  expect(countsOf('stack')).toEqual(['0', '6', String(33 * 32 * 31)]);
  expect(countsOf('bitmask')).toEqual(['0', '6', 'unsupported']);
});

test('solve answers a graph that is too deep for recursion', async () => {
  const { stdout } = await cli(['solve', '-', '--format', 'line'], { input: inputOf(cycle(12_001), 2) });
  expect(stdout).toBe('- count=0\n');
});

test('a failure on a symmetry too long to paste is reproduced from its seed', async () => {
  const cwd = scratch({
    'long.txt': inputOf(strip(200), 3),
    'liar.js': "export default { name: 'liar', problem: 'colouring', solve: () => ({ count: 0 }) };",
  });
  const options = ['--solvers', './liar.js', '--symmetries', '2', '--seed', '7', ...AS_CSV];
  const [, second] = parseCsv((await cli(['long.txt', ...options], { cwd })).stdout);
  expect(second.message).toContain('but dsatur shows one');
  expect(second.message).toContain(
    'run long.txt --colours 3 --symmetries 2 --count-only --problem colouring --solver ./liar.js --goal first --seed 7',
  );
});
