// The library's view of runs.
import { dirname } from 'node:path';
import { type RunSummary, summariseRun } from '../analysis/summary.js';
import { checkOptions, RUN_OPTIONS, type RunOptions } from '../bench/options.js';
import type { Progress } from '../bench/progress.js';
import { where } from '../core/option.js';
import { loadRecord, recordPath } from '../record/load.js';
import { type ResultRow, resultRows, type SummaryRow, summaryRows } from '../report/columns.js';
import { CALLBACK } from './callback.js';

export interface BenchmarkOptions extends Omit<RunOptions, 'shard'> {
  /** Aborting stops the solvers, and gives what was done as a partial report. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  onWarning?(message: string): void;
}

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

const BENCHMARK_OPTIONS = {
  ...RUN_OPTIONS,
  signal: where('an AbortSignal', (value) => value instanceof AbortSignal),
  onProgress: CALLBACK,
  onWarning: CALLBACK,
};

/** Does what the `run` command does, and prints nothing. */
export async function benchmark(given: BenchmarkOptions = {}): Promise<Report> {
  const { signal, onProgress, onWarning, ...options } = checkOptions(given, BENCHMARK_OPTIONS);
  // Only now, since the compiler and the charts are slow to load.
  const { runBenchmark } = await import('../bench/run.js');
  const warn = (message: string): void => onWarning?.(message);
  const { folder, summary } = await runBenchmark({ options }, { signal, onProgress, warn });
  return reportOf(folder, summary);
}

/** Loads and summarises a stored run. `path` is its folder or its record. */
export async function loadRun(path: string): Promise<Report> {
  return reportOf(dirname(recordPath(path)), summariseRun((await loadRecord(path)).run));
}

function reportOf(folder: string, summary: RunSummary): Report {
  return { folder, complete: summary.run.finished, results: [...resultRows(summary)], summary: summaryRows(summary) };
}
