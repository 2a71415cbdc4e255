import { LazyList } from '../columns/lazy-list.js';
import { NumberColumn } from '../columns/number-column.js';
import { SharedColumn } from '../columns/shared-column.js';
import { TextColumn } from '../columns/text-column.js';
import type { Instances } from './instances.js';
import type { Result } from './schema.js';

/** The fields of a result that are numbers. A new one belongs here, or hardly two outcomes would be the same. */
type Figure = 'solutions' | 'peakBytes' | 'roughNs';

/** How a solve ended: its status and its flags. Many results have the same. */
export type Outcome = Readonly<Omit<Result, 'id' | Figure | 'counters' | 'stats' | 'message'>>;

/** Whether its time is a round trip through the pipe of a program that is kept alive. */
export function isPipeTrip({ timeSource, invocation = 'kept-alive' }: Outcome): boolean {
  return timeSource === 'round-trip' && invocation === 'kept-alive';
}

/** Whether its time includes starting the program, for the one instance or for its batch. */
export function includesStartUp(outcome: Outcome): boolean {
  return outcome.timeSource === 'round-trip' && !isPipeTrip(outcome);
}

/** One solver's results in a set, by instance id. `get` puts a whole one together, and the rest read one part. */
export class Results {
  size = 0;
  private readonly outcomes = new SharedColumn<Outcome>();
  private readonly figures: Record<Figure, NumberColumn> = {
    solutions: new NumberColumn(),
    peakBytes: new NumberColumn(),
    roughNs: new NumberColumn(),
  };
  private readonly counters = new NamedColumns();
  private readonly stats = new NamedColumns();
  private readonly messages = new TextColumn();

  constructor(private readonly instances: Instances) {}

  /** It replaces any earlier result for its instance. */
  add({ id, solutions, peakBytes, roughNs, counters, stats, message, ...outcome }: Result): void {
    if (!this.has(id)) this.size++;
    const slot = this.instances.slotOf(id);
    this.outcomes.set(slot, outcome);
    this.figures.solutions.set(slot, solutions);
    this.figures.peakBytes.set(slot, peakBytes);
    this.figures.roughNs.set(slot, roughNs);
    this.counters.set(slot, counters);
    this.stats.set(slot, stats);
    this.messages.set(slot, message);
  }

  has(id: number): boolean {
    return this.outcomeOf(id) !== undefined;
  }

  get(id: number): Result | undefined {
    const outcome = this.outcomeOf(id);
    return (
      outcome && {
        id,
        solutions: this.figureOf(id, 'solutions'),
        peakBytes: this.figureOf(id, 'peakBytes'),
        roughNs: this.figureOf(id, 'roughNs'),
        counters: this.countersOf(id),
        stats: this.statsOf(id),
        message: this.messageOf(id),
        ...outcome,
      }
    );
  }

  /** In the order of the instances. With `test`, only those whose outcome passes it. */
  all(test: (outcome: Outcome) => unknown = () => true): LazyList<Result> {
    return this.instances
      .all()
      .filter((_, slot) => {
        const outcome = this.outcomes.get(slot);
        return outcome && test(outcome);
      })
      .map(({ id }) => this.get(id) as Result);
  }

  outcomeOf(id: number): Outcome | undefined {
    return this.outcomes.get(this.instances.slotOf(id));
  }

  figureOf(id: number, figure: Figure): number | undefined {
    return this.figures[figure].get(this.instances.slotOf(id));
  }

  countersOf(id: number): Result['counters'] {
    return this.counters.get(this.instances.slotOf(id));
  }

  statsOf(id: number): Result['stats'] {
    return this.stats.get(this.instances.slotOf(id));
  }

  /** The names of the counts of its own that any result holds. */
  statNames(): string[] {
    return this.stats.names(this.instances.size);
  }

  messageOf(id: number): string | undefined {
    return this.messages.get(this.instances.slotOf(id));
  }
}

/** Some named numbers at each slot, as a column for each name. */
class NamedColumns {
  private readonly columns = new Map<string, NumberColumn>();

  /** Undefined where there are none. */
  get(slot: number): Record<string, number> | undefined {
    let numbers: Record<string, number> | undefined;
    for (const [name, column] of this.columns) {
      const number = column.get(slot);
      if (number === undefined) continue;
      numbers ??= {};
      numbers[name] = number;
    }
    return numbers;
  }

  /** Those that have a number in any of the first `slots`. */
  names(slots: number): string[] {
    const isUsed = (column: NumberColumn): boolean =>
      new LazyList(slots, (slot) => column.get(slot)).some(Number.isFinite);
    return [...this.columns].flatMap(([name, column]) => (isUsed(column) ? name : []));
  }

  set(slot: number, numbers: Record<string, number | undefined> = {}): void {
    for (const column of this.columns.values()) column.set(slot, undefined);
    for (const name in numbers) {
      if (!this.columns.has(name)) this.columns.set(name, new NumberColumn());
      this.columns.get(name)?.set(slot, numbers[name]);
    }
  }
}
