import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, readCsv, scratch } from './harness.js';

const example = (name: string) => ['--problem', resolve('examples', 'problems', name)];

test('a problem with constraints and no solver runs the whole ladder, with its counts confirmed', async () => {
  const { cwd, status } = await cli([...example('australia.ts'), '--goal', 'all', '--count-only', '--out', 'run']);
  const rows = readCsv(cwd, 'run', 'results.csv');
  expect(status).toBe(0);
  expect(rows).toHaveLength(3 * 6);
  // SA takes any of k colours, the path of five around it the others, and Tasmania any: k (k - 1) (k - 2)^4 k.
  expect(new Set(rows.map(({ instance, solutions, confirmed }) => `${instance} ${solutions} ${confirmed}`))).toEqual(
    new Set(['1 0 true', '2 18 true', '3 768 true']),
  );
});

test('SEND + MORE = MONEY is drawn as a sum', async () => {
  const { stdout } = await cli(['solve', 'send+more=money', ...example('send-more-money.ts')]);
  expect(stdout).toContain('   SEND      9567\n+  MORE   +  1085\n= MONEY   = 10652\n');
});

test("a timetable is read from a file, and keeps a student's three exams off one day", async () => {
  const cwd = scratch({
    'term.txt': '1 day: Art, Maths, Music\r\n\r\n1 Day: Art, Maths; maths, Music; Music, Art;\r\n',
  });
  const { stdout } = await cli(['solve', 'term.txt', ...example('exams.ts')], { cwd });
  expect(stdout).toMatch(/No solution.*Mon 9:00 +Art\nMon 12:00 +Maths\nMon 15:00 +Music\n/s);
});
