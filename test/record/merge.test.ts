import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { summariseRun } from '../../src/analysis/summary.js';
import { mergeShards } from '../../src/record/merge.js';
import { readRecord } from '../../src/record/read.js';
import { resultRows, summaryRows } from '../../src/report/columns.js';
import { scratch } from '../cli/harness.js';
import { saidOf } from '../made-runs.js';
import { entriesOf, headerOf, mergedLines, recordIn, stored } from './fixtures.js';

function shard(index: number, { of = 3, plan = 'plan', machine = 'here', entries = entriesOf([index - 1]) } = {}) {
  return stored([headerOf({ index, of, plan }, machine), ...entries]);
}

async function merged(paths: string[]) {
  return summariseRun((await readRecord(stored(await mergedLines(paths)))).run);
}

test('shards in any order add up to the unsharded run', async () => {
  const whole = summariseRun((await readRecord(stored([headerOf(), ...entriesOf([0, 1, 2])]))).run);
  const summary = await merged([shard(3), shard(1), shard(2)]);
  expect([...resultRows(summary)]).toEqual([...resultRows(whole)]);
  expect(summaryRows(summary)).toEqual(summaryRows(whole));
  expect(saidOf(summary)).toEqual(saidOf(whole));
});

test('a shard with nothing to time takes no round from the others', async () => {
  const [set, instances] = entriesOf([1]);
  const limited = { type: 'results' as const, set: 0, solver: 0, items: [{ id: 1, status: 'node-limit' as const }] };
  const { sets } = await merged([
    shard(1),
    shard(3),
    shard(2, { entries: [set, instances, limited, { type: 'end' }] }),
  ]);
  const [{ rounds, solvers }] = sets[0].groups;
  expect([rounds, solvers[0].rows.ids.map(solvers[0].rows.timeOf)]).toEqual([1, [100, undefined, 102]]);
});

test('times from different machines are said to be so', async () => {
  const summary = await merged([shard(1), shard(2, { machine: 'there' }), shard(3)]);
  expect(saidOf(summary).join()).toContain('2 different machines');
});

test('one refusal names every fault', async () => {
  const [first, again, foreign, whole, empty] = [
    shard(1),
    shard(1),
    shard(2, { plan: 'other' }),
    stored([headerOf()]),
    scratch(),
  ];
  const unfinished = shard(3, { entries: entriesOf([2]).slice(0, -1) });
  const { message, remedies } = await merged([foreign, first, again, whole, empty, unfinished]).catch((error) => error);
  expect(message).toContain(`${foreign} belongs to another run`);
  expect(message).toContain(`shard 1/3 is repeated: ${first}, ${again}`);
  expect(message).toContain('missing: shard 2/3\n');
  expect(message).toContain(`${whole} is not a shard`);
  expect(message).toContain(`no run at ${empty}`);
  expect(message).toContain(`${unfinished} is not finished`);
  expect(remedies).toEqual([{ do: 'resume', folder: unfinished }]);
});

test.each([
  ['has lost its results', entriesOf([1]).toSpliced(2, 1), ':6: the record is damaged: it ends here, but results'],
  ['has lost its set', entriesOf([1]).slice(1), ':2: the record is damaged: an entry of an unknown set'],
  ["times another's instance", entriesOf([1]).with(3, entriesOf([0])[3]), ':5: the record is damaged: a time of an'],
  ['has lost its instances', entriesOf([1]).toSpliced(1, 1), ':3: the record is damaged: a result of an unknown'],
  ['has a garbled line', entriesOf([1]).with(3, '{"ty'), ':5: the record is damaged: the line is not JSON'],
  ['goes on after its end', [...entriesOf([1]), ...entriesOf([2])], ':8: the record is damaged: an entry follows'],
])('a shard that %s is named with the line, and nothing is written', async (_, entries, message) => {
  const [damaged, out] = [shard(2, { entries }), join(scratch(), 'out')];
  await expect(mergeShards([shard(1), damaged, shard(3)], out, 'run', { warn() {} })).rejects.toThrow(
    recordIn(damaged) + message,
  );
  expect(existsSync(out)).toBe(false);
});

test('a shard that has lost any line of its timing is refused', async () => {
  const [set, instances, results, turns, done, end] = entriesOf([0]);
  const timing = [0, 1, 2].flatMap((round) => [
    ...[0, 1].map((pass) => ({ ...turns, round, pass })),
    { ...done, round },
  ]);
  const schedule = { type: 'schedule', set: 0, groups: [{ group: 0, rounds: 3, passes: 2 }] };
  const shardOf = (lines) => [shard(1, { of: 1, entries: [set, instances, results, schedule, ...lines, end] })];
  expect((await merged(shardOf(timing))).sets[0].groups[0].rounds).toBe(3);
  for (const lost of timing.keys()) {
    await expect(merged(shardOf(timing.toSpliced(lost, 1)))).rejects.toThrow(
      `missing from round ${timing[lost].round + 1} `,
    );
  }
  await expect(merged(shardOf([]))).rejects.toThrow('missing from round 1 ');
});

test('an entry of a later release may follow the end', async () => {
  const { run } = await merged([shard(1), shard(2, { entries: [...entriesOf([1]), { type: 'note' }] }), shard(3)]);
  expect([run.finished, run.sets[0].instances.size]).toEqual([true, 3]);
});

test('many missing shards are named as ranges', async () => {
  const of = 1e9;
  await expect(merged([shard(2, { of }), shard(10, { of })])).rejects.toThrow(
    `missing: shard 1/${of}, 3/${of} to 9/${of}, 11/${of} to ${of}/${of}`,
  );
});
