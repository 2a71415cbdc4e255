// npm run check:scale -- [SET] [--only PART,...] [--against MAIN]: the time and memory of large runs.
// docs/performance.md describes the parts. The targets are those of the set 17clue.
import { mkdtempSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { memoryFor } from '../src/bench/plan/size.js';
import { Random } from '../src/core/random.js';
import compile from '../test/compile.js';
import { type Usage, usageOf } from './measuring/usage.js';

const MEGABYTES = { set: 500, million: 2000 };
const MILLION = { puzzles: 1_000_000, blanks: 10, solvers: 'naive,boolean,mrv,bitmask,stack,bitmask-mrv,fast' };
const PARTS: Record<string, () => Promise<void>> = { tenfold, million, refusal };

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, against: { type: 'string' } },
  allowPositionals: true,
});
const [set = '17clue'] = positionals;
const parts = values.only?.split(',') ?? Object.keys(PARTS);
if (parts.some((part) => !PARTS[part])) throw new Error(`--only takes some of ${Object.keys(PARTS).join()}`);

const scratch = mkdtempSync(join(tmpdir(), 'backtrack-bench-script-'));
process.on('exit', await compile()).on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const ours = join(process.env.BENCH_TEST_BUILD ?? '', 'cli', 'main.js');
for (const part of parts) await PARTS[part]();

/** Ten symmetries of each instance, through every command that holds a whole run. */
async function tenfold(): Promise<void> {
  const plain = await measure('run of the set itself', ours, runOf(1, newFolder()));
  hold('seconds', plain.seconds, 60);
  const own = await throughCommands(ours);
  hold('times as long as the set itself', own.run.seconds / plain.seconds, 12);
  for (const [command, usage] of Object.entries(own)) hold(`MB for ${command}`, peakOf(usage), MEGABYTES.set);
  if (!values.against) return;

  console.log(`With ${values.against}:`);
  for (const [command, { cpuSeconds }] of Object.entries(await throughCommands(values.against))) {
    hold(`times its CPU time for ${command}`, own[command].cpuSeconds / cpuSeconds, 1);
  }
}

async function throughCommands(main: string): Promise<Record<string, Usage>> {
  const [folder, shards] = [newFolder(), [newFolder(), newFolder()]];
  const run = await measure('run', main, runOf(10, folder));
  const report = await measure('report', main, ['report', folder]);
  // As a kill in the last round would leave it.
  const record = join(folder, 'run.jsonl');
  truncateSync(record, Math.floor(0.99 * statSync(record).size));
  const resume = await measure('resume', main, ['run', '--resume', folder]);
  for (const [index, shard] of shards.entries()) {
    await measure(`shard ${index + 1}`, main, [...runOf(10, shard), '--shard', `${index + 1}/2`]);
  }
  return { run, report, resume, merge: await measure('merge', main, ['merge', ...shards, '--out', newFolder()]) };
}

function runOf(symmetries: number, folder: string): string[] {
  const copies = symmetries > 1 ? ['--symmetries', String(symmetries)] : [];
  return ['run', set, '--solvers', 'fast,propagate', ...copies, '--rounds', '3', '--out', folder];
}

async function million(): Promise<void> {
  const usage = await measure('a million puzzles', ours, runOfMillion(3));
  hold('MB', peakOf(usage), MEGABYTES.million);
  const size = { instances: MILLION.puzzles, characters: 81 * MILLION.puzzles, solvers: 7 };
  const error = (memoryFor([size], { rounds: 3 }) / 1e6 - usage.megabytes) / usage.megabytes;
  hold('percent by which the estimate of its memory is off', 100 * Math.abs(error), 30);
}

/** The times of so many rounds would take 56 TB. */
async function refusal(): Promise<void> {
  const args = runOfMillion(1_000_000);
  const { status, stderr, seconds } = await usageOf(process.execPath, [ours, ...args]);
  console.log(`a run that cannot fit: ${stderr.trim()}`);
  if (status !== 2 || !/needs about [\d,]+ MB.*--sample.*--shard/s.test(stderr)) throw new Error('it was not refused');
  hold('seconds until it is refused', seconds, 30);
}

function runOfMillion(rounds: number): string[] {
  const random = new Random(1);
  const solved = Array.from(
    { length: 81 },
    (_, cell) => 1 + ((cell + 3 * Math.floor(cell / 9) + Math.floor(cell / 27)) % 9),
  );
  const puzzles = Array.from({ length: MILLION.puzzles }, () => {
    const cells = [...solved];
    for (let blank = 0; blank < MILLION.blanks; blank++) cells[random.below(81)] = 0;
    return cells.join('');
  });
  const file = join(scratch, 'million.txt');
  writeFileSync(file, puzzles.join('\n'));
  return ['run', file, '--solvers', MILLION.solvers, '--rounds', String(rounds), '--out', newFolder()];
}

async function measure(title: string, main: string, args: string[]): Promise<Usage> {
  const usage = await usageOf(process.execPath, [main, ...args]);
  const { status, stderr, seconds, cpuSeconds, megabytes, childMegabytes } = usage;
  if (status !== 0) throw new Error(`${title} ended with status ${status}:\n${stderr}`);
  console.log(
    `${title}: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU; ` +
      `harness ${megabytes.toFixed(0)} MB, largest child ${childMegabytes.toFixed(0)} MB`,
  );
  return usage;
}

function peakOf({ megabytes, childMegabytes }: Usage): number {
  return Math.max(megabytes, childMegabytes);
}

function hold(what: string, value: number, most: number): void {
  console.log(`${value <= most ? 'ok' : 'MISSED'}: ${value.toFixed(value < 10 ? 2 : 0)} ${what}, at most ${most}`);
  if (value > most) process.exitCode = 1;
}

function newFolder(): string {
  return mkdtempSync(join(scratch, 'run-'));
}
