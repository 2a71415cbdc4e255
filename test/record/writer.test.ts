import { spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RecordWriter } from '../../src/record/writer.js';
import { scratch } from '../cli/harness.js';
import { entriesOf, headerOf, recordIn, stored, textOf } from './fixtures.js';

const header = headerOf();
const entries = entriesOf([0, 1]);

test('a record cut at any byte continues into the whole record', async () => {
  const whole = Buffer.from(textOf([header, ...entries]));
  const folder = scratch();
  for (let length = textOf([header]).length; length < whole.length; length++) {
    const kept = whole.subarray(0, length);
    writeFileSync(recordIn(folder), kept);
    const writer = await RecordWriter.reopen(folder);
    const wholeLines = kept.toString().split('\n').length - 1;
    for (const entry of entries.slice(wholeLines - 1)) writer.append(entry);
    writer.close();
    expect(readFileSync(recordIn(folder), 'utf8')).toBe(whole.toString());
  }
});

test('an earlier run is never overwritten', async () => {
  const folder = stored([header, ...entries]);
  await expect(RecordWriter.create(folder, header, () => {})).rejects.toThrow('already holds a run');
  expect(readFileSync(recordIn(folder), 'utf8')).toBe(textOf([header, ...entries]));
});

test('a plan that cannot be written whole leaves nothing to resume', async () => {
  const folder = scratch();
  const error = await RecordWriter.create(folder, header, (draft) => {
    draft.append(entries[0]);
    throw new Error('no space left');
  }).catch((error) => error);
  expect(error.message).toContain('no space left');
  expect(error.remedies).toEqual([]);
  expect(readdirSync(folder)).toEqual([]);
});

test('a record under another name does not resume its neighbour', async () => {
  const folder = scratch({ 'run.jsonl': textOf([header]), 'copy.jsonl': textOf([header]) });
  await expect(RecordWriter.reopen(join(folder, 'copy.jsonl'))).rejects.toThrow('must be called run.jsonl');
});

test('a run resumed through a link keeps to its own folder', async () => {
  const [folder, link] = [stored([header]), join(scratch(), 'latest')];
  symlinkSync(folder, link, 'junction');
  const writer = await RecordWriter.reopen(link);
  rmSync(link);
  writer.append(entries[0]);
  writer.close();
  expect(writer.folder).toBe(realpathSync(folder));
});

describe('one writer at a time', () => {
  const here = encodeURIComponent(hostname());
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const secondsAgo = (seconds: number) => new Date(Date.now() - 1000 * seconds);
  function marked(pid: number, host: string, time: Date) {
    const folder = stored([header]);
    const mark = join(folder, `writer-${pid}-${host}.lock`);
    writeFileSync(mark, '');
    utimesSync(mark, time, time);
    return { folder, mark };
  }

  test.each([
    ['a live process here', process.ppid, here],
    ['a fresh mark from another machine', ended, 'elsewhere'],
  ])('%s holds the folder', async (_, pid, host) => {
    const { folder, mark } = marked(pid, host, secondsAgo(0));
    await expect(RecordWriter.reopen(folder)).rejects.toThrow(`process ${pid} on ${host} is writing`);
    expect([existsSync(mark), readdirSync(folder).length]).toEqual([true, 2]);
  });

  test.each([
    ['a dead process', ended, here, secondsAgo(0)],
    ['a process from before the last boot', process.ppid, here, new Date(0)],
    ['a silent one on another machine', process.ppid, 'elsewhere', secondsAgo(90)],
  ])('%s does not', async (_, pid, host, time) => {
    const { folder } = marked(pid, host, time);
    (await RecordWriter.reopen(folder)).close();
    expect(readdirSync(folder)).toEqual(['run.jsonl']);
  });

  test('a second writer in the same process is refused, and the first goes on', async () => {
    const folder = stored([header]);
    const first = await RecordWriter.reopen(folder);
    await expect(RecordWriter.reopen(folder)).rejects.toThrow('already writing');
    first.append(entries[0]);
    first.close();
    expect(readFileSync(recordIn(folder), 'utf8')).toBe(textOf([header, entries[0]]));
  });

  test('a writer that was taken for dead writes no more', async () => {
    const folder = stored([header]);
    const writer = await RecordWriter.reopen(folder);
    rmSync(join(folder, `writer-${process.pid}-${here}.lock`));
    expect(() => writer.append(entries[0])).toThrow('taken over');
    writer.close();
    expect(readFileSync(recordIn(folder), 'utf8')).toBe(textOf([header]));
  });
});
