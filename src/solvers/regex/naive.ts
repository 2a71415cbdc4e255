import type { SolverOf } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { type Automaton, automatonOf, type State } from './automaton.js';
import { COUNTERS, type Cursor, firstMatch } from './cursor.js';

/** A call for each state on the path, so a long match overflows the call stack. */
function search(state: State, cursor: Cursor): boolean {
  if (state.kind === 'match') return true;
  if (state.kind !== 'fork') return cursor.passes(state, search) && search(state.next, cursor);

  const mark = cursor.mark();
  if (search(state.first, cursor)) return true;
  cursor.restore(mark);
  return search(state.second, cursor);
}

const solver: SolverOf<Instances['regex'], Automaton> = {
  name: 'naive',
  problem: 'regex',
  idea: 'Backtracks by recursion, from each start in turn, with no shortcuts.',
  counters: COUNTERS,
  prepare: automatonOf,
  solve: (automaton, _, probe) => firstMatch(automaton, probe, search),
};

export default solver;
