import type { Probe, SolverOf } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { type Automaton, automatonOf, type State } from './automaton.js';
import { answerOf, COUNTERS, Cursor, keyOf } from './cursor.js';

/** A path that is still alive, and the position at which it started. */
interface Thread {
  state: State;
  start: number;
  hasMoved: boolean;
}

/**
 * One walk along the text. Threads take their turns in the order in which backtracking would try them, so of two that
 * reach a state at one position, the later can be dropped.
 */
function search(automaton: Automaton, probe: Probe): [start: number, end: number] | undefined {
  const cursor = new Cursor(automaton, probe);
  const fresh = cursor.mark();
  const visitedAt = new Array<number>(2 * automaton.states).fill(-1);
  let match: [number, number] | undefined;
  let survivors: Thread[] = [];

  for (let at = 0; ; at++) {
    if (!match && at <= automaton.lastStart) survivors.push({ state: automaton.first, start: at, hasMoved: true });
    if (survivors.length === 0) return match;
    const waiting = survivors.reverse();
    survivors = [];

    for (let thread = waiting.pop(); thread; thread = waiting.pop()) {
      const { state, start, hasMoved } = thread;
      if (visitedAt[keyOf(state, hasMoved)] === at) continue;
      visitedAt[keyOf(state, hasMoved)] = at;

      if (state.kind === 'match') {
        // It beats the threads that wait, but a survivor may yet beat it.
        match = [start, at];
        break;
      }
      if (state.kind === 'fork') {
        waiting.push({ state: state.second, start, hasMoved }, { state: state.first, start, hasMoved });
        continue;
      }
      cursor.at = at;
      cursor.hasMoved = hasMoved;
      if (cursor.passes(state)) {
        (cursor.at > at ? survivors : waiting).push({ state: state.next, start, hasMoved: cursor.hasMoved });
      }
      cursor.restore(fresh);
    }
  }
}

const solver: SolverOf<Instances['regex'], Automaton> = {
  name: 'pike',
  problem: 'regex',
  idea: 'Follows all states at once, and so never goes back in the text.',
  parent: 'memo',
  counters: COUNTERS,
  supports: (instance) => automatonOf(instance).isRegular,
  prepare: automatonOf,
  solve(automaton, _, probe) {
    const match = search(automaton, probe);
    return match ? answerOf(match, probe) : { count: 0 };
  },
};

export default solver;
