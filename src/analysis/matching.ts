// Which row of an old run answers to a row of a new one: that of the same problem, goal, input and solver.
import { sumOf } from '../core/lists.js';
import type { RecordedSolver } from '../record/entries.js';
import type { Rows } from '../record/rows.js';
import type { SolverSummary } from './group.js';
import type { RunSummary, SetSummary } from './summary.js';

export interface OldRow {
  set: SetSummary;
  solver: RecordedSolver;
  rows: Rows;
  id: number;
}

/** A solver's rows in one group of the new run, and the match of each that has one. */
export interface Matches {
  rows: Rows;
  oldOf(id: number): OldRow | undefined;
}

export interface Matching {
  matchesOf(set: SetSummary, own: SolverSummary): Matches;
  /** How many rows have no match. Rows that repeat an input count as one. */
  onlyOld: number;
  onlyNew: number;
}

/** All the rows that go by one solver's name in a run, by key. Of several with the same key, the last counts. */
interface RowIndex {
  parts: (Omit<OldRow, 'id'> | undefined)[];
  ids: number[];
}

export function matchRuns(before: RunSummary, after: RunSummary): Matching {
  const nameOf = namesFrom(before);
  const { keyOf, keyCount } = keysFor([...before.sets, ...after.sets]);
  const [old, current] = [before, after].map(({ sets }) => {
    const indexes = new Map<string, RowIndex>();
    for (const set of sets) {
      for (const { solver, rows } of set.groups.flatMap(({ solvers }) => solvers)) {
        const index = indexes.get(nameOf(solver)) ?? { parts: new Array(keyCount), ids: new Array(keyCount) };
        indexes.set(nameOf(solver), index);
        const part = { set, solver, rows };
        for (const id of rows.ids) {
          index.parts[keyOf(set, id)] = part;
          index.ids[keyOf(set, id)] = id;
        }
      }
    }
    return indexes;
  });

  // `reduce` passes over the keys that have no row.
  const onlyIn = (own: typeof old, other: typeof old): number =>
    sumOf([...own], ([name, { parts }]) =>
      parts.reduce((count, _, key) => count + (other.get(name)?.parts[key] ? 0 : 1), 0),
    );
  const matchesOf: Matching['matchesOf'] = (set, { solver, rows }) => {
    const { parts, ids } = old.get(nameOf(solver)) ?? { parts: [], ids: [] };
    const oldOf = (id: number): OldRow | undefined => {
      const key = keyOf(set, id);
      const part = parts[key];
      return part && { set: part.set, solver: part.solver, rows: part.rows, id: ids[key] };
    };
    return { rows, oldOf };
  };
  return { matchesOf, onlyOld: onlyIn(old, current), onlyNew: onlyIn(current, old) };
}

/** A key is a small number that stands for problem, goal and input. */
function keysFor(sets: SetSummary[]): { keyOf(set: SetSummary, id: number): number; keyCount: number } {
  const keyByText = new Map<string, number>();
  const keysOf = ({ plan, planned }: SetSummary): number[] => {
    const keys: number[] = [];
    for (const id of planned.ids) {
      const text = `${plan.problem.name} ${plan.goal} ${planned.inputOf(id)}`;
      keys[id] = keyByText.get(text) ?? keyByText.size;
      keyByText.set(text, keys[id]);
    }
    return keys;
  };
  const keysBySet = new Map(sets.map((set) => [set, keysOf(set)]));
  return { keyOf: (set, id) => keysBySet.get(set)?.[id] as number, keyCount: keyByText.size };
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
