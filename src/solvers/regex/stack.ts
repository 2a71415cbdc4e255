import type { SolverOf } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { type Automaton, automatonOf, type State } from './automaton.js';
import { COUNTERS, type Cursor, firstMatch, type Mark } from './cursor.js';

/** `untried` holds the second branch of each fork on the path. */
function search(first: State, cursor: Cursor): boolean {
  const untried: { state: State; mark: Mark }[] = [];
  for (let state = first; state.kind !== 'match'; ) {
    if (state.kind === 'fork') {
      untried.push({ state: state.second, mark: cursor.mark() });
      state = state.first;
    } else if (cursor.passes(state, search)) {
      state = state.next;
    } else {
      const branch = untried.pop();
      if (!branch) return false;
      cursor.restore(branch.mark);
      state = branch.state;
    }
  }
  return true;
}

const solver: SolverOf<Instances['regex'], Automaton> = {
  name: 'stack',
  problem: 'regex',
  idea: 'Keeps its choices on a stack of its own, so a long text cannot overflow the call stack.',
  parent: 'naive',
  counters: COUNTERS,
  prepare: automatonOf,
  solve: (automaton, _, probe) => firstMatch(automaton, probe, search),
};

export default solver;
