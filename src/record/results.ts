import { isLimit } from '../core/answers.js';
import type { Improvement } from '../core/best-shown.js';
import { sortedBy } from '../core/lists.js';
import type { Counter } from '../core/solver.js';
import { NumberColumn, SharedColumn, TextColumn } from './columns.js';
import type { Result } from './entries.js';
import type { Instances } from './instances.js';

/** The fields of a result that are numbers. A new one belongs here, or hardly two outcomes would be the same. */
type Figure = 'solutions' | 'objective' | 'distinct' | 'told' | 'peakBytes' | 'roughNs';

/** How a solve ended: its status and its flags. Many results have the same. */
export type Outcome = Readonly<Omit<Result, 'id' | Figure | 'counters' | 'stats' | 'improvements' | 'message'>>;

/** One solver's results in a set, by instance id. `get` puts a whole one together, and the rest read one part. */
export class Results {
  size = 0;
  private readonly outcomes = new SharedColumn<Outcome>();
  /** A failure that followed an `ok`. It hides that result, which is kept since it is still evidence. */
  private readonly overrulings = new SharedColumn<Outcome>();
  private readonly figures: Record<Figure, NumberColumn> = {
    solutions: new NumberColumn(),
    objective: new NumberColumn(),
    distinct: new NumberColumn(),
    told: new NumberColumn(),
    peakBytes: new NumberColumn(),
    roughNs: new NumberColumn(),
  };
  private readonly counters = new NamedColumns();
  private readonly stats = new NamedColumns();
  /** As JSON. */
  private readonly improvements = new TextColumn();
  private readonly messages = new TextColumn();

  constructor(private readonly instances: Instances) {}

  /** It replaces any earlier result for its instance. */
  add(result: Result): void {
    const {
      id,
      solutions,
      objective,
      distinct,
      told,
      peakBytes,
      roughNs,
      counters,
      stats,
      improvements,
      message,
      ...outcome
    } = result;
    const slot = this.instances.slotOf(id);
    const earlier = this.outcomes.get(slot);
    const overrules = earlier?.status === 'ok' && outcome.status !== 'ok';
    if (!earlier) this.size++;
    this.messages.set(slot, message);
    this.overrulings.set(slot, overrules ? outcome : undefined);
    if (overrules) return;
    this.outcomes.set(slot, outcome);
    this.figures.solutions.set(slot, solutions);
    this.figures.objective.set(slot, objective);
    this.figures.distinct.set(slot, distinct);
    this.figures.told.set(slot, told);
    this.figures.peakBytes.set(slot, peakBytes);
    this.figures.roughNs.set(slot, roughNs);
    this.counters.set(slot, counters);
    this.stats.set(slot, stats);
    this.improvements.set(slot, improvements && JSON.stringify(improvements));
  }

  has(id: number): boolean {
    return this.outcomeOf(id) !== undefined;
  }

  get(id: number): Result | undefined {
    const overruling = this.overrulings.get(this.instances.slotOf(id));
    const result = overruling ? { id, ...overruling } : this.counted(id);
    return result && { ...result, message: this.messageOf(id) };
  }

  /** The result as it was counted, whatever became of it later. */
  counted(id: number): Result | undefined {
    const slot = this.instances.slotOf(id);
    const outcome = this.outcomes.get(slot);
    return (
      outcome && {
        id,
        solutions: this.figures.solutions.get(slot),
        objective: this.figures.objective.get(slot),
        improvements: this.improvementsAt(slot),
        distinct: this.figures.distinct.get(slot),
        told: this.figures.told.get(slot),
        peakBytes: this.figures.peakBytes.get(slot),
        roughNs: this.figures.roughNs.get(slot),
        counters: this.counters.get(slot),
        stats: this.stats.get(slot),
        ...outcome,
      }
    );
  }

  /** The part of that which the judge weighs. */
  evidenceOf(id: number): Pick<Result, 'solutions' | 'objective' | 'witnessed' | 'distinct' | 'told'> {
    const slot = this.instances.slotOf(id);
    const witnessed = this.outcomes.get(slot)?.witnessed;
    const { solutions, objective, distinct, told } = this.figures;
    return {
      solutions: solutions.get(slot),
      objective: objective.get(slot),
      witnessed,
      distinct: distinct.get(slot),
      told: told.get(slot),
    };
  }

  /** The instances that have a result whose outcome passes the test. */
  idsWith(test: (outcome: Outcome) => unknown): number[] {
    return this.instances.ids.filter((id) => {
      const outcome = this.outcomeOf(id);
      return outcome && test(outcome);
    });
  }

  /** The same, from the one that was quickest while it was counted. */
  quickestWith(test: (outcome: Outcome) => unknown): number[] {
    return sortedBy(this.idsWith(test), (id) => this.roughNsOf(id));
  }

  roughNsOf(id: number): number {
    return this.figureOf(id, 'roughNs') ?? 0;
  }

  isOk(id: number): boolean {
    return this.outcomeOf(id)?.status === 'ok';
  }

  outcomeOf(id: number): Outcome | undefined {
    const slot = this.instances.slotOf(id);
    return this.overrulings.get(slot) ?? this.outcomes.get(slot);
  }

  figureOf(id: number, figure: Figure): number | undefined {
    return this.unlessOverruled(id, this.figures[figure]);
  }

  /** Of the best solution that it showed, if it finished or a limit stopped it. */
  objectiveOf(id: number): number | undefined {
    const objective = this.figures.objective.get(this.instances.slotOf(id));
    const status = objective === undefined ? undefined : this.outcomeOf(id)?.status;
    return status && (status === 'ok' || isLimit(status)) ? objective : undefined;
  }

  /** How it came to that solution, if it told the probe. */
  improvementsOf(id: number): Improvement[] | undefined {
    return this.objectiveOf(id) === undefined ? undefined : this.improvementsAt(this.instances.slotOf(id));
  }

  nodesToBestOf(id: number): number | undefined {
    return this.improvementsOf(id)?.at(-1)?.[0];
  }

  countersOf(id: number): Result['counters'] {
    return this.unlessOverruled(id, this.counters);
  }

  counterOf(id: number, counter: Counter): number | undefined {
    return this.unlessOverruled(id, this.counters.columns.get(counter));
  }

  statsOf(id: number): Result['stats'] {
    return this.unlessOverruled(id, this.stats);
  }

  /** The names of the counts of its own that any result holds. */
  statNames(): string[] {
    const isUsed = (column: NumberColumn): boolean =>
      this.instances.ids.some((id) => this.unlessOverruled(id, column) !== undefined);
    return [...this.stats.columns].flatMap(([name, column]) => (isUsed(column) ? name : []));
  }

  messageOf(id: number): string | undefined {
    return this.messages.get(this.instances.slotOf(id));
  }

  private improvementsAt(slot: number): Improvement[] | undefined {
    const json = this.improvements.get(slot);
    return json && JSON.parse(json);
  }

  private unlessOverruled<T>(id: number, column?: { get(slot: number): T | undefined }): T | undefined {
    const slot = this.instances.slotOf(id);
    return this.overrulings.get(slot) ? undefined : column?.get(slot);
  }
}

/** Some named numbers at each slot, as a column for each name. */
class NamedColumns {
  readonly columns = new Map<string, NumberColumn>();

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

  set(slot: number, numbers: Record<string, number | undefined> = {}): void {
    for (const column of this.columns.values()) column.set(slot, undefined);
    for (const name in numbers) {
      if (!this.columns.has(name)) this.columns.set(name, new NumberColumn());
      this.columns.get(name)?.set(slot, numbers[name]);
    }
  }
}
