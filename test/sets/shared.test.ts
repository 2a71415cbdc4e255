import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { PUBLIC_SETS } from '../../src/problems/sudoku/sets.js';
import { pathOf } from '../../src/sets/named.js';
import { scratch } from '../cli/harness.js';
import { describeWithShared, sharedPath } from '../shared.js';
import { open } from './read.js';

const samples = (kind) => readdirSync(sharedPath('formats', kind)).filter((file) => !file.endsWith('.expected'));
const expected = (path) => readFileSync(`${path}.expected`, 'utf8').trim().split('\n');

describeWithShared('files as people save them', () => {
  test.each(samples('read'))('reads %s', async (file) => {
    const path = sharedPath('formats', 'read', file);
    expect((await open(path)).inputs).toEqual(expected(path));
  });

  test.each(samples('read-or-refuse'))('reads %s, or names the line that it cannot', async (file) => {
    const path = sharedPath('formats', 'read-or-refuse', file);
    const outcome = await open(path).catch((error) => error);
    if (outcome instanceof Error) expect(outcome.message).toMatch(/:\d+: \d+ (cells|rows)/);
    else expect(outcome.inputs).toEqual(expected(path));
  });
});

describeWithShared('the public sets', () => {
  test.each(parse(readFileSync(sharedPath('corpora', 'SOURCES.csv')), { columns: true }))('$name', async (row) => {
    vi.stubEnv('BENCH_CACHE_DIR', scratch());
    copyFileSync(sharedPath('corpora', row.file), pathOf({ name: row.name }, {}));
    const { instances, warnings, symmetryNote } = await open(row.name);

    expect(instances.length).toBe(Number(row.puzzles));
    expect(warnings).toEqual([]);
    expect(instances[2].name).toBe('3');
    expect(instances[0].known).toEqual(row.solutions === 'two or more' ? { atLeast: 2 } : { atLeast: 1, atMost: 1 });
    expect(symmetryNote?.includes('--symmetries 1') ?? false).toBe(row.name === 'hardest1106');
    expect(PUBLIC_SETS.find(({ name }) => name === row.name)).toMatchObject({
      length: instances.length,
      origin: { repository: row.github_repo, commit: row.commit, path: row.path, sha256: row.sha256 },
    });
  });
});
