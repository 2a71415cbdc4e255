// From the judge's rulings to results.
import type { Warn } from '../core/errors.js';
import { Judge, type Judgement } from '../core/judge.js';
import { ITEMS_PER_ENTRY, type Result } from './entries.js';
import { evidenceIn } from './evidence.js';
import type { Results } from './results.js';
import type { SetRun } from './run.js';

const MOST_ERRATA_SHOWN = 5;

/** What becomes of a result that has a count. */
export function ruled<T extends Result>(result: T, judgement: Judgement): T | Result {
  // In Node 20, a spread followed by a new key leaves garbage that only a full collection frees.
  if (judgement.is !== 'wrong') return Object.assign({}, result, { confirmed: judgement.is === 'confirmed' });
  return { id: result.id, status: 'wrong', refuted: true, message: judgement.message, invocation: result.invocation };
}

/** Adds a solve's remark, such as what a program printed, to a result that the judge refutes. */
export function remarking<T extends Result>(result: T, remark: string | undefined): T {
  return result.refuted && remark ? { ...result, message: `${result.message}. ${remark}` } : result;
}

export type ErrataWarner = (instance: string, judge: Judge) => void;

/** Warns of the first few answers of a set that solutions disprove. */
export function errataWarner(noun: string, warn: Warn): ErrataWarner {
  let errata = 0;
  return (instance, { erratum }) => {
    if (!erratum) return;
    if (++errata <= MOST_ERRATA_SHOWN) warn(`for ${noun} ${instance}, ${erratum}`);
    if (errata === MOST_ERRATA_SHOWN + 1) warn('further answers of that set are disproved and ignored too');
  };
}

/** Puts all the evidence in a set to the judge. Yields the results that must change, some of one solver at a time. */
export function* rulingsOn(set: SetRun, warn: Warn): Generator<[solver: number, results: Result[]]> {
  const changes = set.results.map((): Result[] => []);
  const warnOfErratum = errataWarner(set.plan.problem.noun, warn);
  for (const evidence of evidenceIn(set)) {
    const judge = new Judge(evidence);
    if (judge.erratum) warnOfErratum(set.instances.nameOf(evidence.solves[0].id), judge);
    for (const [position, testimony] of evidence.testimonies.entries()) {
      const { id, solver } = evidence.solves[position];
      if (solver === undefined || testimony.count === undefined) continue;
      const change = changeOf(set.results[solver], id, judge.weigh(testimony));
      if (change && changes[solver].push(change) === ITEMS_PER_ENTRY) yield [solver, changes[solver].splice(0)];
    }
  }
  yield* [...changes.entries()].filter(([, { length }]) => length > 0);
}

function changeOf(results: Results, id: number, judgement: Judgement): Result | undefined {
  const { status, refuted, confirmed, vouched } = results.outcomeOf(id) ?? {};
  const stands = {
    wrong: status !== 'ok',
    confirmed: status === 'ok' ? confirmed : !refuted,
    unconfirmed: status === 'ok' ? !confirmed || vouched : !refuted,
  };
  return stands[judgement.is] ? undefined : ruled(results.counted(id) as Result, judgement);
}
