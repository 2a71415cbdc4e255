// Which row of an old run answers to a row of a new one: that of the same problem, goal, input and solver.
import type { LazyList } from '../columns/lazy-list.js';
import { NumberColumn } from '../columns/number-column.js';
import type { RecordedSolver } from '../record/schema.js';
import type { Row, Rows } from './rows.js';
import type { RunSummary, SetSummary, SolverSummary } from './summary.js';

export interface Match {
  row: Row;
  old: { row: Row; solver: RecordedSolver; set: SetSummary };
}

export interface Matching {
  /** For each row of a solver in one group of the new run, its match if it has one. */
  matchesOf(set: SetSummary, own: SolverSummary): LazyList<Match | undefined>;
  /** How many rows have none. Rows that repeat an input count as one. */
  onlyOld: number;
  onlyNew: number;
}

/** One solver's rows in one group, and the key of each: a small number that stands for problem, goal and input. */
interface KeyedRows {
  set: SetSummary;
  solver: RecordedSolver;
  rows: Rows;
  keys: LazyList<number>;
}

/** All the rows that go by one solver's name in a run, by key. Of several with the same key, the last counts. */
class RowIndex {
  size = 0;
  private readonly parts: KeyedRows[] = [];
  private readonly part = new NumberColumn();
  private readonly position = new NumberColumn();

  add(part: KeyedRows): void {
    for (let position = 0; position < part.keys.length; position++) {
      const key = part.keys.at(position);
      if (!this.has(key)) this.size++;
      this.part.set(key, this.parts.length);
      this.position.set(key, position);
    }
    this.parts.push(part);
  }

  has(key: number): boolean {
    return this.part.get(key) !== undefined;
  }

  get(key: number): Match['old'] | undefined {
    const part = this.part.get(key);
    if (part === undefined) return undefined;
    const { set, solver, rows } = this.parts[part];
    return { set, solver, row: rows.at(this.position.get(key) as number) };
  }
}

export function matchRuns(before: RunSummary, after: RunSummary): Matching {
  const nameOf = namesFrom(before);
  const { keyOf, keyCount } = keysFor([...before.sets, ...after.sets]);
  const [old, current] = [before, after].map(({ sets }) => {
    const indexes = new Map<string, RowIndex>();
    for (const set of sets) {
      for (const { solver, rows } of set.groups.flatMap(({ solvers }) => solvers)) {
        const index = indexes.get(nameOf(solver)) ?? new RowIndex();
        index.add({ set, solver, rows, keys: rows.map((row) => keyOf(set, row)) });
        indexes.set(nameOf(solver), index);
      }
    }
    return indexes;
  });

  let shared = 0;
  for (const [name, index] of current) {
    for (let key = 0; key < keyCount; key++) if (index.has(key) && old.get(name)?.has(key)) shared++;
  }
  const [onlyOld, onlyNew] = [old, current].map((all) =>
    [...all.values()].reduce((sum, { size }) => sum + size, -shared),
  );
  const matchesOf: Matching['matchesOf'] = (set, { solver, rows }) => {
    const index = old.get(nameOf(solver));
    return rows.map((row) => {
      const found = index?.get(keyOf(set, row));
      return found && { row, old: found };
    });
  };
  return { matchesOf, onlyOld, onlyNew };
}

function keysFor(sets: SetSummary[]): { keyOf(set: SetSummary, row: Row): number; keyCount: number } {
  const keyByText = new Map<string, number>();
  const keysBySet = new Map<SetSummary, NumberColumn>();
  for (const set of sets) {
    const keys = new NumberColumn();
    for (const { id, input } of set.planned.all()) {
      const text = `${set.plan.problem.name} ${set.plan.goal} ${input}`;
      if (!keyByText.has(text)) keyByText.set(text, keyByText.size);
      keys.set(id, keyByText.get(text));
    }
    keysBySet.set(set, keys);
  }
  return { keyOf: (set, row) => keysBySet.get(set)?.get(row.instance.id) as number, keyCount: keyByText.size };
}

/** A file that does not load cannot give its name, so it goes by the name that it had in the old run. */
function namesFrom({ sets }: RunSummary): (solver: RecordedSolver) => string {
  const old = sets.flatMap(({ plan }) => plan.solvers);
  return ({ name, origin }) => {
    if (origin.kind !== 'module' || !origin.loadError) return name;
    return (
      old.find(
        (solver) => solver.origin.kind === 'module' && !solver.origin.revision && solver.origin.path === origin.path,
      )?.name ?? name
    );
  };
}
