import { expect, test } from 'vitest';
import { readRecord } from '../../src/record/read.js';
import { scratch } from '../cli/harness.js';
import { entriesOf, headerOf, stored, textOf } from './fixtures.js';

const header = headerOf();
const [set, instances, results, turns, roundDone, end] = entriesOf([0, 1]);

test('a record that went through a Windows editor still opens', async () => {
  const text = textOf([header, set, instances, results, end]).replaceAll('\n', '\r\n');
  const { run } = await readRecord(scratch({ 'run.jsonl': `\uFEFF${text}` }));
  expect([run.finished, run.sets[0].results[0].size]).toEqual([true, 2]);
});

test('counters, fields and entries that a later release may add are passed over', async () => {
  const items = results.items.map((result) => ({ ...result, mood: 1, counters: { nodes: 7, prunes: 2 } }));
  const { run } = await readRecord(stored([header, set, instances, { type: 'weather' }, { ...results, items }, end]));
  expect(run.sets[0].results[0].get(0).counters).toEqual({ nodes: 7 });
});

test('what an older record lacks is filled in, and what only it holds is passed over', async () => {
  const { timing: _, ...machine } = header.machine;
  const solvers = [{ name: 'old', code: 'a', formerCode: 'b', origin: { kind: 'program', command: 'old', cwd: '/' } }];
  const items = [0, 1].map((id) => ({ id, status: 'ok', solutions: id, confirmed: true }));
  const lines = [{ ...header, machine }, { ...set, solvers }, instances, { ...results, items }];
  const { machines, sets } = (await readRecord(stored(lines))).run;
  expect(machines[0].timing).toBe('plain');
  expect(sets[0].plan.solvers).toEqual([
    { name: 'old', code: 'a', origin: { ...solvers[0].origin, invocation: 'kept-alive' } },
  ]);
  expect([0, 1].map((id) => sets[0].results[0].get(id))).toMatchObject([
    { witnessed: false, vouched: true },
    { witnessed: true, vouched: true },
  ]);
});

test.each([
  ['a newer format', [{ format: 2, anything: 'else' }], /newer format 2, and this version reads 1/],
  ['another kind of file', ['a,b,c'], /:1: this is not a run record/],
  ['an empty file', [], /damaged: it has no whole first line/],
  ['a cut line before the last', [header, '{"type":"se', set], /:2: the record is damaged: the line is not JSON/],
  ['a wrong field', [header, set, { ...instances, items: [{ id: -1 }] }], /:3: the record is damaged: items.0.id/],
  ['lost instances', [header, set, results], /:3: the record is damaged: a result of an unknown/],
  ['lost results', [header, set, instances, end], /:4: the record is damaged: .*results are missing/],
  ['lost times', [header, set, instances, results, { ...turns, ns: [[1]] }], /:5: the record is damaged: the times/],
  ['more after the end', [header, set, instances, results, end, roundDone], /:6: the record is damaged/],
])('%s is refused with the reason', async (_, lines, reason) => {
  await expect(readRecord(stored(lines))).rejects.toThrow(reason);
});
