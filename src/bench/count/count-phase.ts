// The count phase: each solver meets each instance once, with the counting probe, on all cores.

import type { Status } from '../../core/answers.js';
import { Judge } from '../../core/judge.js';
import { type Counted, type Failure, LARGEST_BATCH, SolveFailure } from '../../process/protocol.js';
import type { SolverProcess } from '../../process/solver-process.js';
import { ITEMS_PER_ENTRY, type RecordedOpinion, type Result, revisionOf, traitsOf } from '../../record/entries.js';
import { evidenceIn, identityOf, opinionIn, testimonyOf } from '../../record/evidence.js';
import { remarking, ruled, rulingsOn } from '../../record/rulings.js';
import type { SetRun } from '../../record/run.js';
import { recordResults, recordSkipped, type SetContext } from '../set-context.js';
import { Inquiry, type InquiryOptions, type KnownInstance } from './inquiry.js';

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
  /** Of its latest results, how many in a row cost a process, or how many did not. */
  failures: number;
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
    for (const evidence of evidenceIn(set)) {
      const instanceOf = (position: number): KnownInstance => set.instances.get(evidence.solves[position].id);
      await inquiry.settleDispute(evidence, instanceOf, set.plan.solvers);
    }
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
    const opinion = opinionIn(results[at]?.evidenceOf(id) ?? {});
    return opinion.count === undefined ? undefined : opinion;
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
  const judged = remarking(ruled(result, new Judge(evidence).weigh(testimony)), counted.remark);
  if (!judged.refuted) return [judged];
  const revision = revisionOf(own);
  if (revision) await inquiry.askOldReference(evidence, revision.commit, instance);
  return [{ ...result, confirmed: false }, judged];
}

/** The part that a record keeps. */
function resultOf({
  solution,
  stepped,
  prepareNs,
  ownNs,
  remark,
  left,
  goals,
  isOfLoading,
  ...result
}: Counted & Partial<Failure>): Result {
  return result;
}

function reportProgress({ set, onProgress }: SetContext): void {
  const counted = set.results.reduce((sum, { size }) => sum + size, 0);
  onProgress(counted / (set.instances.size * set.results.length || 1));
}

async function countAll(context: SetContext, take: TakeBatch): Promise<void> {
  const { set, cores } = context;
  const backlogs = set.results.map((results, solver): Backlog => {
    const backlog = {
      solver,
      waiting: set.instances.ids.filter((id) => !results.has(id)).reverse(),
      stints: 0,
      cores: 0,
      failures: 0,
      sound: 0,
    };
    for (const id of set.instances.ids) noteOutcome(backlog, results.outcomeOf(id)?.status);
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
      if (backlog.failures >= giveUpAfter) {
        recordSkipped(context, backlog.solver, backlog.waiting.splice(0).reverse());
        return;
      }
      const ids = backlog.waiting.splice(-batchSize).reverse();
      const counted: Counted[] = [];
      try {
        process ??= await launch(solver, terms);
        const instances = ids.map((id) => ({ id, input: set.instances.inputOf(id) }));
        await process.ask('count', { instances }, { counted: (result) => counted.push(result) });
      } catch (error) {
        if (!(error instanceof SolveFailure)) throw error;
        process = undefined;
        if (counted.length < ids.length) counted.push({ ...error.failure, id: ids[counted.length] });
      }
      backlog.waiting.push(...ids.slice(counted.length).reverse());
      batchSize = Math.max(leastBatch, Math.min(2 * counted.length, LARGEST_BATCH));

      for (const { status } of await take(backlog.solver, counted)) noteOutcome(backlog, status);
      reportProgress(context);
    } while (process && backlog.waiting.length > 0 && now() < end);
  } finally {
    backlog.cores--;
    process?.stop();
  }
}

function noteOutcome(backlog: Backlog, status?: Status): void {
  if (!status || status === 'invalid' || status === 'skipped') return;
  const costsProcess = status === 'timeout' || status === 'error' || status === 'out-of-memory';
  backlog.failures = costsProcess ? backlog.failures + 1 : 0;
  backlog.sound = costsProcess ? 0 : backlog.sound + 1;
}
