// The count phase: each solver meets each instance once, with the counting probe, on all cores.

import { Judge } from '../../core/judge.js';
import { type Counted, LARGEST_BATCH, SolveFailure } from '../../process/protocol.js';
import type { SolverProcess } from '../../process/solver-process.js';
import { evidenceIn, identityOf, testimonyOf } from '../../record/evidence.js';
import { quoting, ruled, rulingsOn } from '../../record/rulings.js';
import type { SetRun } from '../../record/run.js';
import { ITEMS_PER_ENTRY, type RecordedOpinion, type Result, revisionOf, traitsOf } from '../../record/schema.js';
import { recordResults, recordSkipped, type SetContext } from '../set-context.js';
import { isCrash } from '../streak.js';
import { Inquiry, type InquiryOptions } from './inquiry.js';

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
  const { set, problem, terms, launch, recorder, warn, giveUpAfter } = context;
  const opinions: RecordedOpinion[] = [];
  const inquiry = new Inquiry(problem, terms, launch, {
    giveUpAfter,
    saidBy: rowsOf(set),
    onOpinion: (opinion) => opinions.push(opinion),
  });
  const recordOpinions = (): void => {
    while (opinions.length > 0) {
      recorder.append({ type: 'opinions', set: set.index, items: opinions.splice(0, ITEMS_PER_ENTRY) });
    }
  };
  try {
    reportProgress(context);
    await countAll(context, async (solver, batch) => {
      const results: Result[] = [];
      for (const counted of batch) results.push(...(await judgedAlone(set, solver, counted, inquiry)));
      recordOpinions();
      recordResults(context, solver, results);
      return results;
    });
    await settleDisputes(set, inquiry);
    recordOpinions();
    for (const [solver, results] of rulingsOn(set, warn)) recordResults(context, solver, results);
  } finally {
    inquiry.close();
  }
}

function rowsOf({ plan, results }: SetRun): InquiryOptions['saidBy'] {
  const identities = plan.solvers.map(identityOf);
  return (checker, id) => {
    const at = identities.findIndex(({ solver, lineage }) => solver === checker.solver && lineage === checker.lineage);
    const { count, shown, told } = testimonyOf(checker, results[at]?.evidenceOf(id) ?? {});
    return count === undefined ? undefined : { count, shown, told };
  };
}

/** Judges a solver's latest results, and records them. */
type TakeBatch = (solver: number, batch: Counted[]) => Promise<Result[]>;

/**
 * A result is judged as it arrives, so that an interrupted run is true too. The other solvers' answers may yet clear one
 * that is refuted, so that is recorded first as it was.
 */
async function judgedAlone(set: SetRun, solver: number, counted: Counted, inquiry: Inquiry): Promise<Result[]> {
  const result = resultOf(counted);
  if (result.solutions === undefined) return [result];
  const [own, instance] = [set.plan.solvers[solver], set.instances.get(result.id)];
  const testimony = testimonyOf(identityOf(own), result);
  const evidence = await inquiry.evidenceOn(instance, testimony);
  const judged = quoting(ruled(result, new Judge(evidence).weigh(testimony.lineage, result.solutions)), counted.line);
  if (!judged.refuted) return [judged];
  const revision = revisionOf(own);
  if (revision) await inquiry.askOldReference(evidence, revision.commit, instance);
  return [{ ...result, confirmed: false }, judged];
}

/** The part that a record keeps. */
function resultOf({ solution, stepped, prepareNs, ownNs, line, ...result }: Counted): Result {
  return result;
}

async function settleDisputes(set: SetRun, inquiry: Inquiry): Promise<void> {
  for (const evidence of evidenceIn(set)) {
    for (const testimony of new Judge(evidence).worthRepeating()) {
      const { id } = evidence.solves[evidence.testimonies.indexOf(testimony)];
      await inquiry.repeat(testimony, set.instances.get(id), set.plan.solvers);
    }
  }
}

function reportProgress({ set, onProgress }: SetContext): void {
  const counted = set.results.reduce((sum, { size }) => sum + size, 0);
  onProgress(counted / (set.instances.size * set.results.length || 1));
}

async function countAll(context: SetContext, take: TakeBatch): Promise<void> {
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
      const stint = workStint(context, take, backlog).finally(() => running.delete(stint));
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

async function workStint(context: SetContext, take: TakeBatch, backlog: Backlog): Promise<void> {
  const { set, terms, launch, now, giveUpAfter } = context;
  const solver = set.plan.solvers[backlog.solver];
  const end = now() + Math.min(FIRST_STINT_MS * 3 ** backlog.stints++, LONGEST_STINT_MS);
  let process: SolverProcess | undefined;
  const leastBatch = traitsOf(solver).takesMany ? LARGEST_BATCH : 1;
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

      for (const result of await take(backlog.solver, counted)) noteOutcome(backlog, result);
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
