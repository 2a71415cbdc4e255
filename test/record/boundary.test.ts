// A run is kept in typed arrays. No code outside record/ has to know that.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { summariseRun } from '../../src/analysis/summary.js';
import { applyEntry } from '../../src/record/run.js';
import { instancesOf, resultEntries, runOf, setEntry } from '../entries.js';

const IDS = [5, 2];

function timedRun() {
  return runOf([
    setEntry(['one']),
    { type: 'instances', set: 0, items: instancesOf(IDS).map((one) => ({ ...one, known: { atLeast: 1, line: 3 } })) },
    ...resultEntries(IDS, [[{ counters: { nodes: 7 }, stats: { jumps: 1 } }, 'timeout']]),
    { type: 'turns', set: 0, round: 0, pass: 0, ids: IDS, ns: [[100, null]] },
    { type: 'round-done', set: 0, group: 0, round: 0 },
  ]);
}

test('only record/ imports the columns, or asks where in them an instance is', () => {
  const knowing = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.startsWith(`record${sep}`))
    .filter((name) => /record\/columns\.js|\.slotOf\(/.test(readFileSync(join('src', name), 'utf8')));
  expect(knowing).toEqual([]);
});

test('what a run gives out is plain data, which a copy keeps whole', () => {
  const run = timedRun();
  const [{ instances, results }] = run.sets;
  const [{ rows }] = summariseRun(run).sets[0].whole.solvers;
  const given = [
    ...[instances.ids, instances.get(5), ...instances.byOriginal(instances.ids)],
    ...[results[0].get(5), results[0].get(2), results[0].idsWith(Boolean)],
    ...[rows.ids, rows.outcomeOf(5), rows.passesOf(5)],
  ];
  for (const value of given) expect(structuredClone(value)).toStrictEqual(value);
  expect({ ...rows, ids: [5] }.timeOf(5)).toBe(100);
});

test('it stays as it was while the run goes on', () => {
  const run = timedRun();
  const [{ instances, results }] = run.sets;
  const kept = [instances.ids, instances.get(5), results[0].get(5), results[0].outcomeOf(5)];
  const before = structuredClone(kept);
  applyEntry(run, { type: 'instances', set: 0, items: instancesOf([0, 5], () => 4) });
  applyEntry(run, resultEntries([5], [['wrong']])[0]);
  expect(kept).toEqual(before);
  expect(instances.ids).toEqual([0, 2, 5]);
});
