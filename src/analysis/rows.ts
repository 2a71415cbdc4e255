import { chunk, median } from 'simple-statistics';
import { LazyList } from '../columns/lazy-list.js';
import { NumberColumn } from '../columns/number-column.js';
import type { Counter } from '../core/solver.js';
import type { Outcome, Results } from '../record/results.js';
import { groupOf, type SetRun } from '../record/run.js';
import type { RecordedInstance, Result } from '../record/schema.js';
import { traitsOf } from '../record/schema.js';
import type { Passes } from '../record/times.js';

type Counters = Partial<Record<Counter, number>>;

/** What the rows of one solver in a set are read from. */
interface Source {
  set: SetRun;
  solver: number;
  results: Results;
  zeros: Counters;
  /** By instance id. They are asked for many times, so they are worked out once. */
  rounds: NumberColumn;
  timeNs: NumberColumn;
}

export type Rows = LazyList<Row>;

/** What one solver did with one instance. It is a view of the run's columns, which reads a field only when asked. */
export class Row implements Passes {
  private passes?: number[];

  constructor(
    private readonly source: Source,
    private readonly id: number,
  ) {}

  get instance(): RecordedInstance {
    return this.source.set.instances.get(this.id);
  }

  get result(): Outcome {
    return this.source.results.outcomeOf(this.id) as Outcome;
  }

  get isBatch(): boolean {
    return traitsOf(this.source.set.plan.solvers[this.source.solver]).takesMany;
  }

  get solutions(): number | undefined {
    return this.source.results.figureOf(this.id, 'solutions');
  }

  get peakBytes(): number | undefined {
    return this.source.results.figureOf(this.id, 'peakBytes');
  }

  get counters(): Counters {
    return this.source.results.countersOf(this.id) ?? (this.result.status === 'ok' ? this.source.zeros : {});
  }

  get stats(): Result['stats'] {
    return this.source.results.statsOf(this.id);
  }

  get message(): string | undefined {
    return this.source.results.messageOf(this.id);
  }

  /** Only complete rounds count, and there are none unless it is `ok`. */
  get rounds(): number {
    return this.source.rounds.get(this.id) ?? 0;
  }

  get passesNs(): number[] {
    const { set, solver } = this.source;
    this.passes ??= set.times.passesOf(this.id, solver, this.rounds).passesNs;
    return this.passes;
  }

  /** The median over rounds, of the median over a round's passes. */
  get timeNs(): number | undefined {
    return this.source.timeNs.get(this.id);
  }
}

/** Gives one solver's rows on any instances that it has met. */
export function rowsOf(set: SetRun, solver: number): (ids: number[]) => Rows {
  const results = set.results[solver];
  const source = { set, solver, results, zeros: impliedZeros(set, solver), ...timesOf(set, solver) };
  return (ids) => new LazyList(ids.length, (position) => new Row(source, ids[position]));
}

function timesOf(set: SetRun, solver: number): Pick<Source, 'rounds' | 'timeNs'> {
  const columns = { rounds: new NumberColumn(), timeNs: new NumberColumn() };
  for (const instance of set.instances.all()) {
    const { id } = instance;
    if (set.results[solver].outcomeOf(id)?.status !== 'ok') continue;
    const complete = set.roundsDone.get(groupOf(set.plan, instance)) ?? 0;
    const { rounds, passesNs } = set.times.passesOf(id, solver, complete);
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

/** A module that uses the probe on some instances, and had no need to on this one, has counted zeros. */
function impliedZeros({ plan, instances, results }: SetRun, solver: number): Counters {
  if (plan.solvers[solver].origin.kind === 'program') return {};
  const all = instances.all().map(({ id }) => results[solver].countersOf(id));
  return Object.fromEntries(Object.keys(all.find(Boolean) ?? {}).map((counter) => [counter, 0]));
}
