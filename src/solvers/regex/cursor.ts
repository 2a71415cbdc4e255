import type { Answer, Counter, Probe } from '../../core/solver.js';
import type { Automaton, State, Step } from './automaton.js';
import { foldCase, has } from './characters.js';

/** Whether there is a path from this state to `match`. If so, the cursor is left at its end. */
export type Search = (state: State, cursor: Cursor) => boolean;

/** A cursor as it once stood. */
export interface Mark {
  at: number;
  hasMoved: boolean;
  captures: readonly number[];
  depth: number;
}

export const COUNTERS: Counter[] = ['nodes', 'backtracks', 'max_depth'];

const UNSET = -1;

/** Where a search stands in the text. It tells the probe of each test: the position, and the pattern's column. */
export class Cursor {
  at = 0;
  /** Whether a character has been read since a loop last began a turn. */
  hasMoved = true;
  /** Replaced and never changed, so that marks can share it. */
  private captures: readonly number[];
  /** The positions of the tests that stand. */
  private readonly tested: number[] = [];
  private readonly text: string;

  constructor(
    { text, slots }: Automaton,
    private readonly probe: Probe,
  ) {
    this.text = text;
    this.captures = new Array(slots).fill(UNSET);
  }

  mark(): Mark {
    return { at: this.at, hasMoved: this.hasMoved, captures: this.captures, depth: this.tested.length };
  }

  restore({ at, hasMoved, captures, depth }: Mark): void {
    this.at = at;
    this.hasMoved = hasMoved;
    this.captures = captures;
    while (this.tested.length > depth) this.probe.undo(this.tested.pop() as number);
  }

  /** Takes a step if it can be taken. `search` is for the body of a look-around. */
  passes(step: Step, search?: Search): boolean {
    const { text, at } = this;
    switch (step.kind) {
      case 'character':
        return has(step.set, text.charCodeAt(this.read(step)));
      case 'back-reference':
        return this.repeats(step);
      case 'start':
        return at === 0 || has(step.breaks, text.charCodeAt(at - 1));
      case 'end':
        return at === text.length || has(step.breaks, text.charCodeAt(at));
      case 'boundary':
        return (
          (has(step.letters, text.charCodeAt(at - 1)) !== has(step.letters, text.charCodeAt(at))) !== step.isNegated
        );
      case 'look': {
        const mark = this.mark();
        const isFound = (search as Search)(step.body, this);
        this.restore(isFound ? { ...mark, captures: this.captures } : mark);
        return isFound !== step.isNegated;
      }
      case 'save':
        this.captures = this.captures.with(step.slot, at);
        return true;
      case 'clear':
        this.captures = this.captures.map((position, slot) => (step.slots.includes(slot) ? UNSET : position));
        return true;
      case 'enter':
        this.hasMoved = false;
        return true;
      case 'leave':
        return this.hasMoved;
    }
  }

  /** Moves over a character, which is one node, and returns its position. There is no node before the text's start. */
  private read({ column, isBackward }: { column: number; isBackward: boolean }): number {
    const position = isBackward ? --this.at : this.at++;
    this.hasMoved = true;
    if (position >= 0) {
      this.probe.place(position, column);
      this.tested.push(position);
    }
    return position;
  }

  /** A group that has captured nothing counts as empty. */
  private repeats(step: Extract<Step, { kind: 'back-reference' }>): boolean {
    const { text, captures } = this;
    const [start, end] = [captures[step.slot], captures[step.slot + 1]];
    if (start === UNSET || end === UNSET) return true;
    for (let done = 0; done < end - start; done++) {
      const wanted = text[step.isBackward ? end - 1 - done : start + done];
      const found = text.charAt(this.read(step));
      if (found !== wanted && !(step.ignoresCase && foldCase(found) === foldCase(wanted))) return false;
    }
    return true;
  }
}

/** A number for all that the rest of a regular search depends on, besides the position. It is below twice `states`. */
export function keyOf({ id, kind }: State, hasMoved: boolean): number {
  return hasMoved || kind === 'character' ? 2 * id : 2 * id + 1;
}

/** Searches from each start in turn. */
export function firstMatch(automaton: Automaton, probe: Probe, search: Search): Answer {
  const cursor = new Cursor(automaton, probe);
  const fresh = cursor.mark();
  for (let start = 0; start <= automaton.lastStart; start++) {
    cursor.at = start;
    if (search(automaton.first, cursor)) return answerOf([start, cursor.at], probe);
    cursor.restore(fresh);
  }
  return { count: 0 };
}

export function answerOf(match: [start: number, end: number], probe: Probe): Answer {
  probe.solution(match);
  return { count: 1, solution: match };
}
