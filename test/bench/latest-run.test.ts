import { readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { LATEST, latestRun, pointLatestAt } from '../../src/bench/latest-run.js';
import { scratch } from '../cli/harness.js';

const home = process.cwd();
afterEach(() => process.chdir(home));

// Within a second, the names are in no order.
const [OLDER, NEWER] = ['ffff', '0000'].map((tail) => join('results', `2026-01-02T03-04-05-${tail}`));
const record = (folder: string, ms: number) => ({
  [join(folder, 'run.jsonl')]: `{"format":1,"type":"header","started":"2026-01-02T03:04:05.${ms}Z"}\n`,
});
const standAmong = (files = {}) => process.chdir(scratch({ ...record(OLDER, 100), ...record(NEWER, 200), ...files }));

test('the link moves from run to run, also from one that is gone, and harms none', () => {
  standAmong();
  for (const folder of [OLDER, NEWER]) pointLatestAt(folder);
  expect(realpathSync(LATEST)).toBe(realpathSync(NEWER));
  rmSync(NEWER, { recursive: true });
  pointLatestAt(OLDER);
  expect(readFileSync(join(LATEST, 'run.jsonl'), 'utf8')).toContain('05.100Z');
});

test('the newest run is found without the link, and past a stale one', async () => {
  standAmong({ ...record(join('results', 'named'), 300), 'results/2027-01-01T00-00-00-0000/other': '' });
  expect(await latestRun()).toBe(NEWER);
  pointLatestAt(OLDER);
  expect(await latestRun()).toBe(NEWER);
});

test.each([
  [100, NEWER],
  [300, LATEST],
])('a real folder called latest is kept, and counts by its start: %d', async (ms, newest) => {
  standAmong(record(LATEST, ms));
  expect(() => pointLatestAt(NEWER)).toThrow();
  expect(await latestRun()).toBe(newest);
});
