// A row is what one solver did with one instance: its result, and what its times come to.
import { chunk, median } from 'simple-statistics';
import { where } from '../core/lists.js';
import { COUNTERS, type Counter } from '../core/solver.js';
import { NumberColumn } from './columns.js';
import { traitsOf } from './entries.js';
import type { Ids, Instances } from './instances.js';
import type { Outcome, Results } from './results.js';
import { groupOf, type SetRun } from './run.js';
import type { Passes } from './times.js';

/** One solver's rows on some instances. There may be millions, so each part of a row is looked up by the instance's id. */
export interface Rows {
  ids: Ids;
  /** Those that are not `ok` in the whole set, even where `ids` are only one group of it. */
  unsolved: Ids;
  instances: Instances;
  results: Results;
  /** Whether each row only carries the mean time of a batch. */
  isBatch: boolean;
  outcomeOf(id: number): Outcome;
  isOk(id: number): boolean;
  counterOf(id: number, counter: Counter): number | undefined;
  nodesOf(id: number): number | undefined;
  /** Only complete rounds count, and there are none unless it is `ok`. */
  roundsOf(id: number): number;
  passesOf(id: number): Passes;
  /** The median over rounds, of the median over a round's passes. */
  timeOf(id: number): number | undefined;
  /** The same, but absent in a batch. */
  ownTimeOf(id: number): number | undefined;
}

/** `ids` are instances that the solver has met. */
export function rowsOf(set: SetRun, solver: number, ids: Ids): Rows {
  const { instances, plan } = set;
  const results = set.results[solver];
  const { rounds, timeNs } = timesOf(set, solver, ids);
  const reported = reportedCounters(set, solver);
  const isBatch = traitsOf(plan.solvers[solver]).takesMany;
  const isModule = plan.solvers[solver].origin.kind !== 'program';
  const counterOf: Rows['counterOf'] = (id, counter) => {
    if (!reported.includes(counter)) return undefined;
    // A module that uses the probe on some instances, and had no need to on this one, has counted zeros.
    return results.counterOf(id, counter) ?? (isModule && results.isOk(id) && !results.countersOf(id) ? 0 : undefined);
  };
  return {
    ids,
    unsolved: where(ids, (id) => !results.isOk(id)),
    instances,
    results,
    isBatch,
    outcomeOf: (id) => results.outcomeOf(id) as Outcome,
    isOk: (id) => results.isOk(id),
    counterOf,
    nodesOf: (id) => counterOf(id, 'nodes'),
    roundsOf: (id) => rounds.get(id) ?? 0,
    passesOf: (id) => set.times.passesOf(id, solver, rounds.get(id) ?? 0),
    timeOf: (id) => timeNs.get(id),
    ownTimeOf: (id) => (isBatch ? undefined : timeNs.get(id)),
  };
}

/** They are asked for many times, so they are worked out once. */
function timesOf(set: SetRun, solver: number, ids: Ids): Record<'rounds' | 'timeNs', NumberColumn> {
  const columns = { rounds: new NumberColumn(), timeNs: new NumberColumn() };
  for (const id of ids) {
    if (!set.results[solver].isOk(id)) continue;
    const { rounds, passesNs } = set.times.passesOf(id, solver, set.roundsDone.get(groupOf(set, id)) ?? 0);
    if (rounds === 0) continue;
    columns.rounds.set(id, rounds);
    columns.timeNs.set(id, middle(roundMedians(passesNs, rounds)));
  }
  return columns;
}

function roundMedians(passes: number[], rounds: number): number[] {
  return passes.length === rounds ? passes : chunk(passes, Math.ceil(passes.length / rounds)).map(middle);
}

function middle(values: number[]): number {
  return values.length === 1 ? values[0] : median(values);
}

/** Every bundled solver that uses the probe tells it each step, so its 0 here is a count. */
const OF_STEPS: Counter[] = ['nodes', 'backtracks', 'max_depth'];

/**
 * The probe has every counter, and gives 0 for a call that the solver never makes. So a counter that is 0 throughout the
 * set counts as not reported, unless something shows that it is.
 */
function reportedCounters({ plan, instances, results }: SetRun, solver: number): Counter[] {
  const [{ counters: listed, origin }, own] = [plan.solvers[solver], results[solver]];
  const counted = instances.ids.find((id) => own.countersOf(id));
  const recorded = Object.keys((counted !== undefined && own.countersOf(counted)) || {}) as Counter[];
  if (listed || recorded.length < COUNTERS.length) return recorded;
  const used = recorded.filter((counter) => instances.ids.some((id) => own.counterOf(id, counter)));
  // A solver that only had to deduce has tried no value.
  return origin.kind === 'bundled' ? [...used, ...OF_STEPS] : used.includes('forced') ? [...used, 'nodes'] : used;
}
