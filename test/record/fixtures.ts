import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, FORMAT, type Header } from '../../src/record/entries.js';
import { mergeShards } from '../../src/record/merge.js';
import { scratch } from '../cli/harness.js';

export function headerOf(shard?: Header['shard'], machine = 'here'): Header {
  return {
    format: FORMAT,
    type: 'header',
    id: 'run',
    started: '2000-01-01T00:00:00.000Z',
    versions: {},
    machine: { id: machine, cpu: 'cpu', cores: 1, system: 'system', node: '20', timing: 'plain' },
    options: { seed: 1, countOnly: false, rounds: 1 },
    shard,
  };
}

/** All that follows the header in a finished run of one solver on these instances. */
export function entriesOf(ids: number[]): Entry[] {
  return [
    {
      type: 'set',
      name: 'größe',
      ref: 'größe',
      problem: { name: 'problem', title: 'Problem', noun: 'case', sizeLabel: 'N' },
      goal: 'first',
      bySize: false,
      limits: {},
      solvers: [{ name: 'solver', code: 'code', origin: { kind: 'bundled' } }],
    },
    { type: 'instances', set: 0, items: ids.map((id) => ({ id, name: `№${id}`, input: '4', size: 4 })) },
    { type: 'results', set: 0, solver: 0, items: ids.map((id) => ({ id, status: 'ok', counters: { nodes: id } })) },
    { type: 'turns', set: 0, round: 0, pass: 0, ids, ns: [ids.map((id) => 100 + id)] },
    { type: 'round-done', set: 0, group: 0, round: 0 },
    { type: 'end' },
  ];
}

export function textOf(lines: unknown[]) {
  return lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');
}

/** A new folder whose record has these lines. */
export function stored(lines: unknown[]) {
  return scratch({ 'run.jsonl': textOf(lines) });
}

/** The entries that these shards merge to, the header first. */
export async function mergedLines(paths: string[]) {
  const folder = scratch();
  await mergeShards(paths, folder, 'run', { warn() {} });
  return readFileSync(recordIn(folder), 'utf8')
    .trim()
    .split('\n')
    .map((line): Entry => JSON.parse(line));
}

export function recordIn(folder: string) {
  return join(folder, 'run.jsonl');
}
