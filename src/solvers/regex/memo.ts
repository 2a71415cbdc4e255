import type { Probe, Reason, SolverOf } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { type Automaton, automatonOf, type State } from './automaton.js';
import { COUNTERS, type Cursor, firstMatch, keyOf, type Mark } from './cursor.js';

/** For each state's key, a bit for each position, in words of 16. */
type Visits = number[][];

/** No path runs in a circle, and the first match ends the search. So what has been visited before has failed. */
function isFirstVisit(visits: Visits, state: State, { at, hasMoved }: Cursor): boolean {
  const key = keyOf(state, hasMoved);
  visits[key] ??= [];
  const before = visits[key][at >> 4] ?? 0;
  visits[key][at >> 4] = before | (1 << (at & 15));
  return visits[key][at >> 4] !== before;
}

function skipped(position: number): Reason {
  return { text: `It skips what comes next, at ${position}: it remembers that this failed before`, stuck: position };
}

/** `untried` holds the second branch of each fork on the path. */
function search(first: State, cursor: Cursor, visits: Visits, probe: Probe): boolean {
  const untried: { state: State; mark: Mark }[] = [];
  for (let state = first; state.kind !== 'match'; ) {
    const isNew = isFirstVisit(visits, state, cursor);
    if (isNew && state.kind === 'fork') {
      untried.push({ state: state.second, mark: cursor.mark() });
      state = state.first;
    } else if (isNew && state.kind !== 'fork' && cursor.passes(state)) {
      state = state.next;
    } else {
      if (!isNew && probe.wantsReasons) probe.because(skipped(cursor.at));
      const branch = untried.pop();
      if (!branch) return false;
      cursor.restore(branch.mark);
      state = branch.state;
    }
  }
  return true;
}

const solver: SolverOf<Instances['regex'], Automaton> = {
  name: 'memo',
  problem: 'regex',
  idea: 'Remembers each state and position that failed, and never tries it again.',
  parent: 'stack',
  counters: COUNTERS,
  supports: (instance) => automatonOf(instance).isRegular,
  prepare: automatonOf,
  solve(automaton, _, probe) {
    const visits: Visits = new Array(2 * automaton.states);
    return firstMatch(automaton, probe, (state, cursor) => search(state, cursor, visits, probe));
  },
};

export default solver;
