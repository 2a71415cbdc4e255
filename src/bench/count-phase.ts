// The count phase: each solver meets each instance once, with the counting probe, on all cores.

import { invocationOfSolver } from '../load/launcher.js';
import { type Counted, LARGEST_BATCH, SolveFailure } from '../process/protocol.js';
import type { SolverProcess } from '../process/solver-process.js';
import { refutationsIn } from '../record/evidence.js';
import type { Result } from '../record/schema.js';
import { CountChecker } from './count-checker.js';
import { recordResults, recordSkipped, type SetContext } from './set-context.js';
import { isCrash } from './streak.js';

/** A core stays with one solver for a stint. The first ones are short, so that all solvers begin early. */
const FIRST_STINT_MS = 400;
const LONGEST_STINT_MS = 10_000;

/** One solver's remaining work. */
interface Backlog {
  solver: number;
  /** The ids of the instances. The next is the last. */
  waiting: number[];
  stints: number;
  cores: number;
  /** Of its latest results, how many in a row were crashes, or how many were not. */
  crashes: number;
  sound: number;
}

export async function countPhase(context: SetContext): Promise<void> {
  const checker = new CountChecker(context.problem, context.terms, context.launch);
  try {
    reportProgress(context);
    await countAll(context, checker);
    for (const [solver, refuted] of refutationsIn(context.set).entries()) recordResults(context, solver, refuted);
  } finally {
    checker.close();
  }
}

function reportProgress({ set, onProgress }: SetContext): void {
  const counted = set.results.reduce((sum, { size }) => sum + size, 0);
  onProgress(counted / (set.instances.size * set.results.length || 1));
}

async function countAll(context: SetContext, checker: CountChecker): Promise<void> {
  const { set, cores } = context;
  const instances = set.instances.all().reversed();
  const backlogs = set.results.map((results, solver): Backlog => {
    const backlog = {
      solver,
      waiting: instances.numbers(({ id }) => (results.has(id) ? undefined : id)),
      stints: 0,
      cores: 0,
      crashes: 0,
      sound: 0,
    };
    for (const result of results.all()) noteOutcome(backlog, result);
    return backlog;
  });

  const running = new Set<Promise<void>>();
  for (;;) {
    const backlog = running.size < cores ? nextBacklog(backlogs) : undefined;
    if (backlog) {
      const stint = workStint(context, checker, backlog).finally(() => running.delete(stint));
      running.add(stint);
      // Should another stint fail first, this one's failure is of no more interest.
      stint.catch(() => {});
    } else if (running.size > 0) {
      await Promise.race(running);
    } else {
      return;
    }
  }
}

/** The solver that is furthest behind, so that an interrupted run has instances that all have met. */
function nextBacklog(backlogs: Backlog[]): Backlog | undefined {
  const open = backlogs.filter(({ waiting, cores, sound }) => waiting.length > 0 && cores <= sound);
  const isNew = ({ stints }: Backlog): number => Number(stints === 0);
  return open.sort((a, b) => isNew(b) - isNew(a) || b.waiting.length - a.waiting.length || a.cores - b.cores).at(0);
}

async function workStint(context: SetContext, checker: CountChecker, backlog: Backlog): Promise<void> {
  const { set, terms, launch, now, giveUpAfter } = context;
  const solver = set.plan.solvers[backlog.solver];
  const end = now() + Math.min(FIRST_STINT_MS * 3 ** backlog.stints++, LONGEST_STINT_MS);
  let process: SolverProcess | undefined;
  const leastBatch = invocationOfSolver(solver) === 'batch' ? LARGEST_BATCH : 1;
  let batchSize = leastBatch;
  backlog.cores++;
  try {
    do {
      if (backlog.crashes >= giveUpAfter) {
        recordSkipped(context, backlog.solver, backlog.waiting.splice(0).reverse());
        return;
      }
      const ids = backlog.waiting.splice(-batchSize).reverse();
      const batch = ids.map((id) => set.instances.get(id));
      const counted: Counted[] = [];
      try {
        process ??= await launch(solver, terms);
        const instances = batch.map(({ id, input }) => ({ id, input }));
        await process.ask('count', { instances }, { counted: (result) => counted.push(result) });
      } catch (error) {
        if (!(error instanceof SolveFailure)) throw error;
        process = undefined;
        if (counted.length < batch.length) counted.push({ ...error.failure, id: batch[counted.length].id });
      }
      backlog.waiting.push(...ids.slice(counted.length).reverse());
      batchSize = Math.max(leastBatch, Math.min(2 * counted.length, LARGEST_BATCH));

      const results: Result[] = [];
      for (const [position, result] of counted.entries())
        results.push(await checker.confirm(solver, batch[position], result));
      for (const result of results) noteOutcome(backlog, result);
      recordResults(context, backlog.solver, results);
      reportProgress(context);
    } while (process && backlog.waiting.length > 0 && now() < end);
  } finally {
    backlog.cores--;
    process?.stop();
  }
}

function noteOutcome(backlog: Backlog, { status }: Result): void {
  if (status === 'invalid' || status === 'skipped') return;
  backlog.crashes = isCrash(status) ? backlog.crashes + 1 : 0;
  backlog.sound = isCrash(status) ? 0 : backlog.sound + 1;
}
