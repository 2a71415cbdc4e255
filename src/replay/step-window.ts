// A search may take billions of steps, so only a window of them is ever kept: the state at its start, and the steps
// that follow. Any other part is had by running the solver again.
import type { SearchState } from './search-state.js';

/**
 * A window starts at a multiple of this many steps, and holds up to twice as many. A solver cannot wait for the page,
 * so a window must be small enough that the page reads it in far less time than passes before the next.
 */
export const STRIDE = 4096;

/**
 * A step is six words: its code, a variable, a value, the checks and scans made since the step before, and how many
 * values were pruned after it. The value of a backjump is its undos, that
 * of a conflict is how many variables it has, and that of a solution is 1 if it has an objective.
 */
export const STEP_WORDS = 6;
export const PLACE = 0;
export const FORCE = 1;
export const UNDO = 2;
export const SOLUTION = 3;
export const END = 4;
export const BACKJUMP = 5;
/** Carries the values that are pruned before any other step. */
export const START = 6;
export const CONFLICT = 7;
export const CUT = 8;

export type Ending =
  /** `solution` is verified. The solver returned it, or told the probe of it. `shown` counts the distinct ones. */
  | { status: 'ok'; count: number; shown: number; solution?: number[]; objective?: number }
  | { status: 'unsupported' | 'stack-overflow' }
  | { status: 'wrong' | 'error'; message: string };

/** A solver's reason, once it is checked. */
export interface StepReason {
  /** The number of the step that it explains, from 1. */
  step: number;
  text?: string;
  stuck?: number;
  causes: number[];
}

export interface StepWindow {
  start: SearchState;
  words: Int32Array;
  /**
   * What these steps have no room for, in order: the variables of each conflict, a variable and a value for each prune,
   * the best objective at each solution, and the bound of each cut.
   */
  details: ArrayLike<number>;
  reasons: StepReason[];
  /** Present if the last step is the search's end. */
  ending?: Ending;
}

/** The number of steps taken at the window's far edge. */
export function reachOf({ start, words }: StepWindow): number {
  return start.steps + words.length / STEP_WORDS;
}

/** Moves a state that lies in the window forward, until it has taken `steps`. */
export function advance(
  state: SearchState,
  { start, words, details }: Omit<StepWindow, 'reasons'>,
  steps: number,
): void {
  const nextDetail = (): number => details[state.detailsRead++ - start.detailsRead];
  const stop = (steps - start.steps) * STEP_WORDS;
  for (let at = (state.steps - start.steps) * STEP_WORDS; at < stop; at += STEP_WORDS) {
    state.checks += words[at + 3];
    state.scans += words[at + 4];
    const code = words[at];
    if (code === PLACE) state.place(words[at + 1], words[at + 2]);
    else if (code === UNDO) state.undo(words[at + 1]);
    else if (code === FORCE) state.force(words[at + 1], words[at + 2]);
    else if (code === SOLUTION) state.solved(words[at + 2] ? nextDetail() : undefined);
    else if (code === CUT) state.cut(nextDetail());
    else if (code === BACKJUMP) state.jumpBack(words[at + 2]);
    else if (code === CONFLICT) state.conflict(Array.from({ length: words[at + 2] }, nextDetail));
    else state.mark(code === START ? 'start' : 'end');
    for (let left = words[at + 5]; left > 0; left--) state.prune(nextDetail(), nextDetail());
  }
}
