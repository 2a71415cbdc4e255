// The library's view of runs.
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { findingsOf } from '../analysis/findings/index.js';
import { type RunSummary, summariseRun } from '../analysis/summary.js';
import type { Progress } from '../bench/progress.js';
import { callback, type ValuesOf } from '../options/check.js';
import { RUN_OPTIONS } from '../options/table.js';
import type { ProblemOptions } from '../problems/index.js';
import { readRecord, recordPath } from '../record/read.js';
import { type ResultRow, resultRows, type SummaryRow, summaryRows } from '../report/columns.js';
import { sentencesOf } from '../report/wording.js';
import { checked } from './instances.js';

const { shard: _, ...OF_A_RUN } = RUN_OPTIONS;

const BENCHMARK_OPTIONS = {
  ...OF_A_RUN,
  /** Aborting stops the solvers, and gives what was done as a partial report. */
  signal: { schema: z.instanceof(AbortSignal), takes: 'an AbortSignal' },
  onProgress: callback<(progress: Progress) => void>(),
  onWarning: callback<(message: string) => void>(),
};

export interface BenchmarkOptions extends ValuesOf<typeof BENCHMARK_OPTIONS>, ProblemOptions {}

export interface Report {
  /** Where the record is. */
  folder: string;
  /** False for a run that was interrupted. */
  complete: boolean;
  /** The rows of results.csv. */
  results: ResultRow[];
  /** The rows of summary.csv. */
  summary: SummaryRow[];
}

/** Does what the `run` command does, and prints nothing. */
export async function benchmark(given: BenchmarkOptions = {}): Promise<Report> {
  const { signal, onProgress, onWarning, ...options } = await checked(given, BENCHMARK_OPTIONS);
  // Only now, since the compiler and the charts are slow to load.
  const { runBenchmark } = await import('../bench/run.js');
  const warn = (message: string): void => onWarning?.(message);
  const { folder, summary } = await runBenchmark({ options }, { signal, onProgress, warn });
  // No column holds a doubt, such as that a solver may be caching its answers.
  const doubts = onWarning
    ? findingsOf(summary).filter(({ weight, isOfTime }) => weight === 'failure' && isOfTime)
    : [];
  sentencesOf(doubts).forEach(warn);
  return reportOf(folder, summary);
}

/** Loads and summarises a stored run. `path` is its folder or its record. */
export async function loadRun(path: string): Promise<Report> {
  return reportOf(dirname(recordPath(path)), summariseRun((await readRecord(path)).run));
}

function reportOf(folder: string, summary: RunSummary): Report {
  return { folder, complete: summary.run.finished, results: [...resultRows(summary)], summary: summaryRows(summary) };
}
