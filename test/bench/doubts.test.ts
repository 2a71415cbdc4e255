// Solvers that seem quicker, or more right, than they are.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doubtsOf, type Repeat } from '../../src/bench/time/doubts.js';
import { benchmark } from '../../src/index.js';
import { cli, scratch } from '../cli/harness.js';
import { SEARCH } from './small-solvers.js';

/** A program that changes its own file. */
const GROWS = `require('fs').appendFileSync(__filename, '//'); require('readline').createInterface(process.stdin).on('line', () => console.log('count=1'));`;
const US = 1000;
const repeats = (count: number, first: number, again: number, prepare?: number): Repeat[] =>
  Array(count).fill([first, again].map((us) => ({ roughNs: us * US, prepareNs: prepare && prepare * US })));

test.each([
  ['a CPU that learns the branches', repeats(7, 12, 3), []],
  ['a cache', repeats(7, 300, 5), ['caching']],
  ['one solve that was disturbed', [...repeats(1, 4000, 5), ...repeats(4, 6, 5)], []],
  ['a lone instance that needs new code compiled', repeats(1, 200, 10), []],
  ['a change of representation', repeats(7, 2, 2, 20), []],
  ['a search in prepare', repeats(7, 2, 2, 900), ['prepare']],
])('%s', (_, own, doubts) => {
  expect(doubtsOf(own, true)).toEqual(doubts);
});

test('the terminal and the page name a cache, a search in prepare and a rebuild, and no honest solver', async () => {
  const moduleOf = (name: string, members: string) =>
    `const known = new Map(); export default { name: '${name}', problem: 'sudoku', ${members} };${SEARCH}`;
  const cwd = scratch({
    'all/a.js': moduleOf('honest', 'solve: search'),
    'all/b.js': moduleOf(
      'remembers',
      `solve(p, max) { const key = p.cells.join(''); return known.get(key) ?? known.set(key, search(p, max)).get(key); }`,
    ),
    'all/c.js': moduleOf('prepares', 'prepare: (p) => search(p, 1), solve: (answer) => answer'),
    'grows.cjs': GROWS,
  });
  const solvers = ['--solvers', './all', '--exec', `grows="${process.execPath}" grows.cjs`];
  const { stdout } = await cli(['easy', '--head', '5', ...solvers, '--rounds', '1', '--out', 'out'], { cwd });
  for (const text of [stdout, readFileSync(join(cwd, 'out', 'report.html'), 'utf8')]) {
    const doubts = text.match(/\w+ (may be caching answers|works in prepare|was rebuilt)/g);
    expect(new Set(doubts)).toEqual(
      new Set(['remembers may be caching answers', 'prepares works in prepare', 'grows was rebuilt']),
    );
  }
});

test('the library warns of a cache', async () => {
  const folder = scratch({
    'cache.js': `const known = new Map();
      export default { name: 'remembers', problem: 'sudoku',
        solve(p, max) { const key = p.cells.join(''); return known.get(key) ?? known.set(key, search(p, max)).get(key); } };
      ${SEARCH}`,
  });
  const warnings = [];
  const options = { sets: ['easy'], head: 5, rounds: 1, solvers: [join(folder, 'cache.js')], out: join(folder, 'out') };
  await benchmark({ ...options, onWarning: (message) => warnings.push(message) });
  expect(warnings).toContainEqual(expect.stringContaining('remembers may be caching answers'));
});

test('the library warns once of a rebuild', async () => {
  const folder = scratch({ 'grows.cjs': GROWS });
  const programs = [{ name: 'grows', command: `"${process.execPath}" "${join(folder, 'grows.cjs')}"` }];
  const warnings = [];
  const options = { sets: ['easy'], head: 2, countOnly: true, programs, out: join(folder, 'out') };
  await benchmark({ ...options, onWarning: (message) => warnings.push(message) });
  expect(warnings.filter((message) => message.includes('grows was rebuilt'))).toHaveLength(1);
});

test('where a checker throws, the next is asked', async () => {
  const cwd = scratch({
    'p.js': `export default { name: 'p', parse: Number, verify() {}, sets: { one: ['1'] }, solvers: [
      { name: 'throws', solve() { throw new Error('broken'); } },
      { name: 'good', solve: () => ({ count: 0 }) },
    ] };`,
    'mine.js': `export default { name: 'mine', problem: 'p', solve: () => ({ count: 0 }) };`,
  });
  const { results } = await benchmark({
    problem: join(cwd, 'p.js'),
    solvers: [join(cwd, 'mine.js')],
    countOnly: true,
    out: join(cwd, 'out'),
  });
  expect(results).toMatchObject([{ status: 'ok', confirmed: true }]);
});

test('a verified solution refutes "no solution", where the checker gave up', async () => {
  const folder = scratch({
    'p.js': `export default { name: 'p', parse: Number, verify() {}, sets: { one: ['1'] }, solvers: [
      { name: 'checker', solve(_, max, probe) { for (;;) probe.place(0, 1); } },
      { name: 'denies', solve: () => ({ count: 0 }) },
      { name: 'finder', solve(_, max, probe) { probe.solution([1]); for (;;) probe.place(0, 1); } },
    ] };`,
  });
  const { results } = await benchmark({
    problem: join(folder, 'p.js'),
    goal: 'all',
    maxNodes: 9,
    countOnly: true,
    out: folder,
  });
  expect(results.map(({ status }) => status)).toEqual(['node-limit', 'wrong', 'node-limit']);
  expect(results[1].message).toBe('found no solution, but finder shows one');
});
