// Kills runs with SIGKILL at seeded random moments, resumes them, and compares each with the unbroken run.
// Odd trials die in the count phase and even ones in the time phase. Arguments: the first and last trial (1 and 20).
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'csv-parse/sync';
import { Random } from '../src/core/random.js';
import type { Entry } from '../src/record/entries.js';
import compile from '../test/compile.js';

const PLAN = 'easy --symmetries 3 --solvers boolean,bitmask-mrv --max-nodes 5000 --rounds 2'.split(' ');
const [first = 1, last = 20] = process.argv.slice(2).map(Number);

const scratch = mkdtempSync(join(tmpdir(), 'backtrack-bench-script-'));
process.on('exit', await compile()).on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const main = join(process.env.BENCH_TEST_BUILD ?? '', 'cli', 'main.js');

function start(...args: string[]) {
  const child = spawn(process.execPath, [main, 'run', ...args], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: scratch },
  });
  return { child, status: once(child, 'exit').then(([status]) => status) };
}

/** The record's whole lines. */
function recordOf(folder: string): string {
  const file = join(folder, 'run.jsonl');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.slice(0, text.lastIndexOf('\n') + 1);
}

const holds = (folder: string, type: Entry['type']): boolean => recordOf(folder).includes(`"type":"${type}"`);

/** Waits for an entry of this type, and gives the time. */
async function reach(folder: string, type: Entry['type']): Promise<number> {
  const deadline = performance.now() + 60_000;
  while (!holds(folder, type)) {
    if (performance.now() > deadline) throw new Error(`a run did not get as far as its ${type}`);
    await sleep(10);
  }
  return performance.now();
}

/** A name for each count and each turn on an instance. */
function workIn(record: string): string[] {
  const entries: Entry[] = record
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return entries.flatMap((entry) => {
    if (entry.type === 'results') return entry.items.map(({ id }) => `count ${entry.solver} ${id}`);
    return entry.type === 'turns' ? entry.ids.map((id) => `time ${entry.round} ${entry.pass} ${id}`) : [];
  });
}

/** Every column of results.csv but the run's name, and of a time only whether there is one. */
function countsOf(folder: string): object[] {
  const rows: Record<string, string>[] = parse(readFileSync(join(folder, 'results.csv')), { columns: true });
  return rows.map(({ run: _, time_ns, ...counts }) => ({ ...counts, isTimed: time_ns !== '' }));
}

const unbroken = join(scratch, 'unbroken');
const { status } = start(...PLAN, '--out', unbroken);
const [began, counted, ended] = [
  await reach(unbroken, 'header'),
  await reach(unbroken, 'schedule'),
  await reach(unbroken, 'end'),
];
if ((await status) !== 0) throw new Error('the unbroken run failed');
const PHASES = [
  { name: 'timing', from: 'schedule', to: 'end', ms: ended - counted },
  { name: 'count', from: 'header', to: 'schedule', ms: counted - began },
] as const;

let passed = 0;
for (let trial = first; trial <= last; trial++) {
  const [folder, random, phase] = [join(scratch, String(trial)), new Random(trial), PHASES[trial % 2]];
  // A kill that comes after its phase does not count.
  do {
    rmSync(folder, { recursive: true, force: true });
    const { child, status } = start(...PLAN, '--out', folder);
    await reach(folder, phase.from);
    await sleep(random.below(phase.ms));
    child.kill('SIGKILL');
    await status;
  } while (holds(folder, phase.to));

  const before = recordOf(folder);
  const isResumed = (await start('--resume', folder).status) === 0;
  const work = workIn(recordOf(folder));
  const repeated = work.length - new Set(work).size;
  const isEqual =
    isResumed && recordOf(folder).startsWith(before) && isDeepStrictEqual(countsOf(folder), countsOf(unbroken));
  if (isEqual && repeated === 0) passed++;
  console.log(
    `${trial}: killed in the ${phase.name} phase with ${workIn(before).length} of ${work.length} steps recorded; ` +
      `${repeated} repeated; counts ${isEqual ? 'equal' : 'DIFFER'}`,
  );
}
console.log(
  `${passed} of ${last - first + 1} resumed runs equal the unbroken run in all ${countsOf(unbroken).length} rows`,
);
process.exitCode = Number(passed !== last - first + 1);
