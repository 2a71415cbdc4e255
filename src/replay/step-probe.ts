import type { Extent } from '../core/definition.js';
import type { Probe, Reason } from '../core/solver.js';
import { shorten } from '../text/words.js';
import { SearchState } from './search-state.js';
import {
  advance,
  BACKJUMP,
  CONFLICT,
  CUT,
  END,
  type Ending,
  FORCE,
  PLACE,
  SOLUTION,
  START,
  STEP_WORDS,
  STRIDE,
  type StepReason,
  type StepWindow,
  UNDO,
} from './step-window.js';

/** The part of a search that is wanted, in steps. Recording stops at its first look at the clock from `until` on. */
export interface Span {
  from: number;
  until: number;
}

export interface Progress {
  reached: number;
  /** The latest steps, once the search is within the span. */
  window?: StepWindow;
  /** For how long the solver has taken no step, once that is long enough to tell. */
  stalledSeconds?: number;
}

const REPORT_EVERY_MS = 100;
/** The clock costs more than a step, so in a quick search it is read only this often. It divides STRIDE. */
const MOST_STEPS_PER_LOOK = 128;
/** Each of the first steps is reported, so that the page shows the very place where a new solver hangs. */
const STEPS_ALL_REPORTED = 128;
/** Far more than a page can draw. It keeps a solver that prunes without end from filling the memory. */
const MOST_PRUNES_PER_STEP = 1_000_000;
/** More than a card has room for. The rest is dropped. */
const MOST_REASONS_PER_STEP = 20;
const LONGEST_REASON = 300;

/** A value is kept in 32 bits. */
const ANY_VALUE = [-(2 ** 31), 2 ** 31 - 1];

/**
 * The probe of a replay. It keeps a sliding window of steps, and reports it ten times a second. A solver may catch
 * whatever is thrown through it, so nothing depends on stopping it: after its last report the probe falls silent, and the
 * page ends the thread.
 */
export class StepProbe implements Probe {
  readonly wantsReasons = true;
  firstSolution: number[] | undefined;

  private readonly words = new Int32Array(2 * STRIDE * STEP_WORDS);
  private details: number[] = [];
  private reasons: StepReason[] = [];
  /** For the next step or prune. */
  private readonly waiting: StepReason[] = [];
  private start: SearchState;
  private length = 0;
  private checks = 0;
  private scans = 0;
  private readonly standing: number[] = [];
  /** The undos that are still to come of a backjump, which is already recorded as one step. */
  private undosOwed = 0;
  private stepsPerLook = 1;
  private lookedAt = 0;
  private reportAt = 0;
  private isSilent = false;

  constructor(
    private readonly extent: Extent,
    private readonly span: Span,
    private readonly report: (progress: Progress) => void,
    /** Throws if a solution is wrong. Under `best`, it returns the best objective so far. */
    private readonly examine: (values: ArrayLike<number>) => number | undefined = () => undefined,
  ) {
    this.start = new SearchState(extent.count);
  }

  place(variable: number, value: number): void {
    this.requireInRange('place', variable, value);
    if (this.standing.length === this.extent.count) {
      this.refuse('More placements stand than there are variables. Call probe.undo when a branch is left.');
    }
    this.standing.push(variable);
    this.add(PLACE, variable, value);
  }

  force(variable: number, value: number): void {
    this.requireInRange('force', variable, value);
    this.add(FORCE, variable, value);
  }

  undo(variable: number): void {
    const latest = this.standing.pop();
    if (latest === undefined || latest !== variable) {
      const fact = latest === undefined ? 'no placement stands' : `the latest placement is of variable ${latest}`;
      this.refuse(`probe.undo(${variable}) was called, but ${fact}.`);
    }
    if (this.undosOwed > 0) this.undosOwed--;
    else this.add(UNDO, variable, 0);
  }

  backjump(variable: number): void {
    const depth = this.standing.lastIndexOf(variable);
    if (depth < 0) this.refuse(`probe.backjump(${variable}) was called, but no placement of that variable stands.`);
    const undos = this.standing.length - depth;
    if (undos === 1 || undos === this.undosOwed) return;
    this.add(BACKJUMP, variable, undos);
    this.undosOwed = undos;
  }

  /** A prune is part of the step before it, so that a race still compares the sizes of trees. */
  prune(variable: number, value: number): void {
    this.requireInRange('prune', variable, value);
    if (this.length === 0) this.add(START, 0, 0);
    if (this.words[this.length * STEP_WORDS - 1] === MOST_PRUNES_PER_STEP) {
      this.refuse('probe.prune was called over a million times in one step.');
    }
    this.details.push(variable, value);
    this.attachReasons();
    this.words[this.length * STEP_WORDS - 1]++;
  }

  conflict(variables: ArrayLike<number>): void {
    this.requireVariables('conflict', Array.from(variables));
    for (let at = 0; at < variables.length; at++) this.details.push(variables[at]);
    this.add(CONFLICT, 0, variables.length);
  }

  cut(bound: number): void {
    this.details.push(bound);
    this.add(CUT, 0, 0);
  }

  because(reason: string | Reason): void {
    const { text, stuck, causes = [] }: Reason = typeof reason === 'string' ? { text: reason } : (reason ?? {});
    const checked = { step: 0, text: text && shorten(String(text), LONGEST_REASON), stuck, causes: Array.from(causes) };
    if (!text && stuck === undefined && checked.causes.length === 0) return;
    this.requireVariables('because', checked.causes);
    if (stuck !== undefined) this.requireVariables('because', [stuck]);
    if (this.waiting.length < MOST_REASONS_PER_STEP) this.waiting.push(checked);
  }

  check(): void {
    this.checks++;
  }

  scan(): void {
    this.scans++;
  }

  solution(values: ArrayLike<number>): void {
    const best = this.examine(values);
    this.firstSolution ??= Array.from(values);
    if (best !== undefined) this.details.push(best);
    this.add(SOLUTION, 0, Number(best !== undefined));
  }

  end(ending: Ending): void {
    if (this.isSilent) return;
    this.write(END, 0, 0);
    this.report({ reached: this.reached, window: { ...this.window(), ending } });
    this.isSilent = true;
  }

  private get reached(): number {
    return this.start.steps + this.length;
  }

  /** Ends the search at a call that makes no sense. */
  private refuse(message: string): never {
    this.end({ status: 'error', message });
    throw new Error(message);
  }

  private requireVariables(method: string, variables: number[]): void {
    const { count } = this.extent;
    for (const variable of variables) {
      if (Number.isInteger(variable) && variable >= 0 && variable < count) continue;
      this.refuse(`probe.${method} names ${variable}, but variables count from 0 to ${count - 1}.`);
    }
  }

  private requireInRange(method: string, variable: number, value: number): void {
    const { count: variables, range: [least, greatest] = ANY_VALUE } = this.extent;
    if (variable >= 0 && variable < variables && value >= least && value <= greatest && Number.isInteger(value)) return;
    const ranges = `variables count from 0 to ${variables - 1} and values are whole numbers from ${least} to ${greatest}`;
    this.refuse(`probe.${method}(${variable}, ${value}) was called, but ${ranges}.`);
  }

  private add(code: number, variable: number, value: number): void {
    if (this.undosOwed > 0) {
      this.refuse('After probe.backjump(variable), call probe.undo for each placement back to that variable.');
    }
    this.write(code, variable, value);
    if (this.length % this.stepsPerLook === 0 && !this.isSilent) this.look();
  }

  private write(code: number, variable: number, value: number): void {
    if (this.length === 2 * STRIDE) this.slide();
    const { words } = this;
    const at = this.length++ * STEP_WORDS;
    words[at] = code;
    words[at + 1] = variable;
    words[at + 2] = value;
    words[at + 3] = this.checks;
    words[at + 4] = this.scans;
    words[at + 5] = 0;
    this.checks = 0;
    this.scans = 0;
    this.attachReasons();
  }

  private attachReasons(): void {
    const { reasons, waiting, reached } = this;
    if (waiting.length === 0) return;
    for (const reason of waiting) {
      reason.step = reached;
      if (reasons.at(-MOST_REASONS_PER_STEP)?.step !== reached) reasons.push(reason);
    }
    waiting.length = 0;
  }

  /** Drops the older half. It works on a copy, since the solver's stack may overflow at any call. */
  private slide(): void {
    const start = SearchState.copy(this.start);
    advance(start, { start: this.start, words: this.words, details: this.details }, start.steps + STRIDE);
    const details = this.details.slice(start.detailsRead - this.start.detailsRead);
    const reasons = this.reasons.filter(({ step }) => step >= start.steps);
    this.words.copyWithin(0, STRIDE * STEP_WORDS);
    this.details = details;
    this.reasons = reasons;
    this.start = start;
    this.length = STRIDE;
  }

  private look(): void {
    const { reached } = this;
    const recorded = reached >= this.span.until;
    const now = performance.now();
    const isQuick = reached >= STEPS_ALL_REPORTED && now - this.lookedAt < REPORT_EVERY_MS;
    this.stepsPerLook = isQuick ? Math.min(2 * this.stepsPerLook, MOST_STEPS_PER_LOOK) : 1;
    this.lookedAt = now;
    if (!recorded && reached > STEPS_ALL_REPORTED && now < this.reportAt) return;
    this.report({ reached, window: reached >= this.span.from ? this.window() : undefined });
    this.reportAt = now + REPORT_EVERY_MS;
    this.isSilent = recorded;
  }

  private window(): StepWindow {
    const words = this.words.slice(0, this.length * STEP_WORDS);
    return { start: this.start, words, details: new Float64Array(this.details), reasons: this.reasons };
  }
}
