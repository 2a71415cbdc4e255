// A run from start to finish. A new run and a resumed one differ only in how much the record already holds.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type RunSummary, type SetSummary, summariseSet } from '../analysis/summary.js';
import type { Warn } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import { type Launch, type Launcher, type LauncherOptions, withLauncher } from '../load/launcher.js';
import type { RunOptions } from '../options/table.js';
import { SolveFailure } from '../process/protocol.js';
import { ANY_CORE, canShareCore, SharedCore } from '../process/shared-core.js';
import { giveUpAfterOf, type Machine } from '../record/entries.js';
import { type Run, type SetRun, warnerOf } from '../record/run.js';
import { RecordWriter } from '../record/writer.js';
import type { Advice } from '../report/html/page.js';
import { usableCores } from '../system/cores.js';
import { causeOf } from '../system/files.js';
import { sampleLoad } from '../system/load.js';
import { usableMemory } from '../system/machine.js';
import { countPhase } from './count/count-phase.js';
import { LATEST, pointLatestAt, RESULTS_FOLDER } from './latest-run.js';
import { thisMachine } from './plan/header.js';
import { planRun } from './plan/plan.js';
import { reloadProblems } from './plan/resume.js';
import { processesThatFit } from './plan/size.js';
import { type Progress, progressMeter } from './progress.js';
import { requireRoomForReports, writeReports } from './run-folder.js';
import type { SetContext } from './set-context.js';
import { recordDoubts, recordRebuilds } from './time/doubts.js';
import { recordProgramCosts } from './time/program-costs.js';
import { TimePhase } from './time/time-phase.js';

/** How much later than a solver's process the harness may hear of a signal that was sent to both. */
const SIGNAL_LAG_MS = 100;

export type RunRequest = { options: RunOptions } | { resume: string };

export interface Listeners extends Pick<SetContext, 'adviseOn'>, Pick<LauncherOptions, 'tell'> {
  /** Once the record exists, aborting ends the run as a partial one. Before that, it rejects. */
  signal?: AbortSignal;
  warn: Warn;
  advice?: Advice;
  /** Whether every group is to get the rounds that an interval needs, however slow it is. */
  needsIntervals?: boolean;
  onStart?(run: Run, folder: string): void;
  onProgress?(progress: Progress): void;
  onSetDone?(set: SetSummary, run: Run): void;
}

/** A record that is open for writing, and the problem of each of its sets. */
interface OpenRun {
  writer: RecordWriter;
  problems: Problem[];
  timing: Machine['timing'];
}

export function runBenchmark(
  request: RunRequest,
  listeners: Listeners,
): Promise<{ folder: string; summary: RunSummary }> {
  const timeoutMs = 'options' in request ? request.options.timeoutMs : undefined;
  return withLauncher({ ...listeners, timeoutMs }, async (launcher) => {
    const opened =
      'resume' in request ? await reopen(request.resume, launcher) : await start(request.options, launcher, listeners);
    const { writer } = opened;
    const { run, folder } = writer;
    try {
      listeners.onStart?.(run, folder);
      const done = run.finished ? [] : await runSets(opened, launcher, listeners);
      const summary = { run, sets: [...done, ...run.sets.slice(done.length).map((set) => summariseSet(set))] };
      await writeReports(folder, summary, listeners.advice);
      return { folder, summary };
    } finally {
      writer.close();
    }
  });
}

async function start(options: RunOptions, launcher: Launcher, { signal, warn }: Listeners): Promise<OpenRun> {
  const { header, entries, problems } = await planRun(options, launcher);
  signal?.throwIfAborted();
  const folder = options.out ?? join(RESULTS_FOLDER, header.id);
  const writer = await RecordWriter.create(folder, header, (draft) => {
    for (const entry of entries) draft.append(entry);
    requireRoomForReports(folder, draft.run);
  });
  try {
    if (options.out === undefined) pointLatestAt(writer.folder);
  } catch (error) {
    warn(`cannot point ${LATEST} at this run: ${causeOf(error)}. The command report finds the newest run without it`);
  }
  return { writer, problems, timing: header.machine.timing };
}

async function reopen(folder: string, launcher: Launcher): Promise<OpenRun> {
  const writer = await RecordWriter.reopen(folder);
  if (writer.run.finished) return { writer, problems: [], timing: 'plain' };
  try {
    const problems = await reloadProblems(writer.run, launcher);
    // It keeps its way of timing, unless this machine does not offer that.
    const begun = writer.run.header.machine.timing;
    const timing = begun === 'one-core' && !canShareCore() ? 'plain' : begun;
    writer.append({ type: 'machine', machine: thisMachine(timing) });
    return { writer, problems, timing };
  } catch (error) {
    writer.close();
    throw error;
  }
}

/** Resolves to the sets that were finished: all, unless the run was interrupted. */
async function runSets(
  { writer, problems, timing }: OpenRun,
  launcher: Launcher,
  listeners: Listeners,
): Promise<SetSummary[]> {
  const { signal, needsIntervals, adviseOn, onProgress, onSetDone } = listeners;
  const { run } = writer;
  const { options } = run.header;
  const launch = signal ? blameless(launcher.launch, signal) : launcher.launch;
  const contextOf = (set: SetRun, phase: Progress['pass']): SetContext => {
    const meter = progressMeter(set.plan.name, phase);
    return {
      set,
      problem: problems[set.index],
      terms: { ...set.plan, seed: options.seed },
      recorder: writer,
      launch,
      warn: warnerOf(writer, set, launcher.warn),
      cores: Math.min(usableCores(), processesThatFit(usableMemory())),
      giveUpAfter: giveUpAfterOf(options),
      warmupMs: options.warmupMs,
      openCore: () => (timing === 'one-core' ? new SharedCore() : ANY_CORE),
      sampleLoad,
      now: () => performance.now(),
      onProgress: (done) => onProgress?.(meter(done)),
      adviseOn,
    };
  };
  const done: SetSummary[] = [];
  try {
    for (const set of run.sets) {
      const counting = contextOf(set, 'count');
      await countPhase(counting);
      if (!options.countOnly) {
        const context = contextOf(set, 'time');
        await recordProgramCosts(context);
        await recordDoubts(context);
        // A meter of its own, or the time that those took would be taken for its pace.
        await new TimePhase(contextOf(set, 'time'), { ...options, needsIntervals }).run();
      }
      await recordRebuilds(counting, launcher);
      done.push(summariseSet(set));
      onSetDone?.(done[set.index], run);
    }
    writer.append({ type: 'end' });
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return done;
}

/**
 * A scheduler, or a system that is shutting down, signals every process of a job. A solver that dies of that has not
 * crashed, so what looks like a crash waits to see whether the run is being interrupted.
 */
function blameless(launch: Launch, signal: AbortSignal): Launch {
  const unlessInterrupted = async (error: unknown): Promise<never> => {
    if (!(error instanceof SolveFailure) || error.failure.status === 'error') await sleep(SIGNAL_LAG_MS);
    signal.throwIfAborted();
    throw error;
  };
  return async (solver, terms) => {
    const process = await launch(solver, terms).catch(unlessInterrupted);
    return {
      pid: process.pid,
      ask: (...request) => process.ask(...request).catch(unlessInterrupted),
      stop: () => process.stop(),
    };
  };
}
