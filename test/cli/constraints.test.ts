import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, readCsv, scratch } from './harness.js';

const example = (name: string) => ['--problem', resolve('examples', 'problems', name)];

test('a problem with constraints and no solver runs the whole ladder, with its counts confirmed', async () => {
  const { cwd, status } = await cli([...example('australia.ts'), '--goal', 'all', '--count-only', '--out', 'run']);
  const rows = readCsv(cwd, 'run', 'results.csv');
  expect(status).toBe(0);
  expect(rows).toHaveLength(3 * 9);
  // SA takes any of k colours, the path of five around it the others, and Tasmania any: k (k - 1) (k - 2)^4 k.
  expect(new Set(rows.map(({ instance, solutions, confirmed }) => `${instance} ${solutions} ${confirmed}`))).toEqual(
    new Set(['1 0 true', '2 18 true', '3 768 true']),
  );
});

test('SEND + MORE = MONEY is drawn as a sum', async () => {
  const { stdout } = await cli(['solve', 'send+more=money', ...example('send-more-money.ts')]);
  expect(stdout).toContain('   SEND      9567\n+  MORE   +  1085\n= MONEY   = 10652\n');
});

test('csp-fast finds a magic square of order 5, which is drawn as its grid', async () => {
  const { stdout } = await cli(['solve', '5', ...example('magic-square.ts')]);
  const rows = stdout
    .split('\n')
    .slice(1, 6)
    .map((row) => row.trim().split(/ +/).map(Number));
  expect(rows.map((row) => row.reduce((total, number) => total + number))).toEqual([65, 65, 65, 65, 65]);
  expect(new Set(rows.flat()).size).toBe(25);
  expect(stdout).toMatch(/Solved \(csp-fast, [\d,]+ nodes\)\.\n$/);
});

test('solve lists every solution by csp-fast, and traces a solver that has steps', async () => {
  const solve = (...flags) => cli(['solve', '3', ...example('magic-square.ts'), ...flags]);
  const [all, traced] = await Promise.all([solve('--goal', 'all'), solve('--trace')]);
  expect(all.stdout.match(/^\d 5 \d$/gm)).toHaveLength(8);
  expect(all.stdout).toMatch(/8 solutions \(csp-fast, \d+ nodes\)\.\n$/);
  expect(traced.stdout).toMatch(/^place r\dc\d = \d.*Solved \(csp-wdeg/ms);
});

test("csp-fast's own count is checked by a solver that shares no propagation with it", async () => {
  const args = [...example('magic-square.ts'), '--n', '3', '--goal', 'all', '--solvers', 'csp-fast', '--count-only'];
  const { cwd } = await cli([...args, '--out', 'run']);
  expect(readCsv(cwd, 'run', 'results.csv')).toMatchObject([{ solutions: '8', confirmed: 'true' }]);
  expect(readFileSync(join(cwd, 'run', 'run.jsonl'), 'utf8')).toContain('"solver":"csp-wdeg"');
});

test('solve says why csp-fast shows no steps, and why a search for the best has no end', async () => {
  const cwd = scratch({
    'p.mjs': `export default { name: 'p', parse: Number, maximise: (_, values) => values[0],
      constraints: (n) => ({ domains: Array(n).fill([0, 1]), constraints: [] }) };`,
  });
  const solve = (...args) => cli(['solve', ...args, '--problem', './p.mjs'], { cwd });
  const [traced, endless] = await Promise.all([
    solve('2', '--trace', '--solver', 'csp-fast'),
    solve('60', '--timeout', '1s'),
  ]);
  expect(traced.stderr).toContain('csp-fast reported no steps');
  expect(endless.stderr).toMatch(/timeout with csp-fast.*Without costs among the constraints there is no bound/);
});

test('a crossword is filled with words, and drawn as its grid', async () => {
  const { stdout } = await cli(['solve', 'cat. .##. .##. e..e', ...example('crossword.ts')]);
  expect(stdout).toMatch(/^C A T S\nA # # [AI]\nR # # [LD]\nE [ADL] [SG] E\n/m);
});

test("a timetable is read from a file, and keeps a student's three exams off one day", async () => {
  const cwd = scratch({
    'term.txt': '1 day: Art, Maths, Music\r\n\r\n1 Day: Art, Maths; maths, Music; Music, Art;\r\n',
  });
  const { stdout } = await cli(['solve', 'term.txt', ...example('exams.ts')], { cwd });
  expect(stdout).toMatch(/No solution.*Mon 9:00 +Art\nMon 12:00 +Maths\nMon 15:00 +Music\n/s);
});
