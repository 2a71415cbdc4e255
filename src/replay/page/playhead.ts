import { SearchState } from '../search-state.js';
import type { Progress, Span } from '../step-probe.js';
import { advance, type Ending, reachOf, STRIDE, type StepReason, type StepWindow } from '../step-window.js';
import type { StartSolver } from './runner.js';

/** With fewer steps than this in hand on either side, the next window is sent for. */
const MARGIN = STRIDE / 4;
/** A sprint shows this far behind its solver, so that stepping on from a pause needs no new run. */
const LEAD = STRIDE / 2;

/** A place in one solver's search. It moves to any step, and holds only the window around it and the last one. */
export class Playhead {
  /** The step that is asked for. `state` follows as soon as a window holds it, and stops at the search's end. */
  target = 0;
  state: SearchState;
  /** Whether the run to the target was stopped on its way. */
  isHalted = false;

  private window: StepWindow | undefined;
  private lastWindow: StepWindow | undefined;
  private running: { span: Span; reached: number; stalledSeconds?: number; stop(): void } | undefined;
  private sprinting = false;

  constructor(
    private readonly variables: number,
    private readonly run: StartSolver,
    private readonly changed: () => void,
  ) {
    this.state = new SearchState(variables);
  }

  /** How the search ended, when the playhead is there. */
  get ending(): Ending | undefined {
    return this.state.kind === 'end' ? this.window?.ending : undefined;
  }

  /** The solver's reasons for the step that is shown. */
  get reasons(): StepReason[] {
    return this.window?.reasons.filter(({ step }) => step === this.state.steps) ?? [];
  }

  /** Whether it gives any, for the steps around that one. */
  get hasReasons(): boolean {
    return Boolean(this.window?.reasons.length);
  }

  /** Whether a run has yet to come back to the target, be it under way, stalled or halted. */
  get isReturning(): boolean {
    const { running } = this;
    const isShort = running !== undefined && running.reached < running.span.from;
    return this.isHalted || (isShort && this.state.steps !== this.target && !this.ending);
  }

  /** The step to pause at. */
  get place(): number {
    return this.isReturning ? this.target : this.state.steps;
  }

  /** For how long the solver has taken no step, when the playhead has come to the last that it took. */
  get stalledSeconds(): number | undefined {
    const { running } = this;
    return running && this.target >= running.reached ? running.stalledSeconds : undefined;
  }

  /** Whether there is no step to go on to. */
  get isAtLastStep(): boolean {
    return this.ending !== undefined || this.stalledSeconds !== undefined;
  }

  /** While the playhead waits for a run to come back to it: the share of the way that is done. */
  get catchingUp(): number | undefined {
    const { running } = this;
    if (!running || running.stalledSeconds || running.reached >= running.span.from) return undefined;
    const waits = this.isReturning || (this.sprinting && running.span.from > STRIDE);
    return waits ? running.reached / running.span.from : undefined;
  }

  /** The first call starts the solver. Any also ends a sprint. */
  seek(step: number): void {
    this.sprinting = this.isHalted = false;
    this.target = Math.max(0, step);
    this.follow();
    this.steer();
  }

  /** Runs on as fast as the solver goes. */
  sprint(): void {
    this.isHalted = false;
    if (this.window?.ending && this.window.start.steps <= this.target) {
      this.seek(Math.max(this.target, reachOf(this.window)));
    } else if (!this.sprinting) {
      this.sprinting = true;
      this.start({ from: this.target, until: Infinity });
    }
  }

  /** A sprint, unless the end has been seen before. */
  finish(): void {
    if (this.lastWindow) {
      this.stop();
      this.target = Math.max(this.target, reachOf(this.lastWindow));
      this.take(this.lastWindow);
    }
    this.sprint();
  }

  /** Stops a run that is on its way to the target, which stays as it is. */
  halt(): void {
    if (!this.isReturning) return;
    this.stop();
    this.isHalted = true;
  }

  stop(): void {
    this.running?.stop();
    this.running = undefined;
  }

  private start(span: Span): void {
    this.stop();
    this.running = { span, reached: 0, stop: this.run(span, (progress) => this.receive(progress)) };
  }

  private receive({ reached, window, stalledSeconds }: Progress): void {
    if (!this.running) return;
    const { span, reached: before } = this.running;
    this.running.reached = reached;
    this.running.stalledSeconds = stalledSeconds;
    if (stalledSeconds && this.sprinting) {
      this.target = Math.max(this.target, reached);
      this.follow();
    }
    if (window) {
      if (this.sprinting)
        this.target = Math.max(this.target, window.ending ? reached : Math.max(before, reached - LEAD));
      const overshot = window.start.steps > this.target;
      if (!overshot && (window.ending || reached >= Math.min(this.state.steps, this.target))) this.take(window);
      if (window.ending) {
        this.lastWindow = window;
        this.sprinting = false;
      }
      if (overshot || window.ending || reached >= span.until) this.stop();
      this.steer();
    }
    this.changed();
  }

  private take(window: StepWindow): void {
    this.window = window;
    this.state = SearchState.copy(window.start);
    this.follow();
  }

  /** Brings the state as near to the target as the window allows. A step back is a replay from the window's start. */
  private follow(): void {
    const { window, target } = this;
    if (window && window.start.steps <= target) {
      const steps = Math.min(target, reachOf(window));
      if (this.state.steps > steps) this.state = SearchState.copy(window.start);
      advance(this.state, window, steps);
    } else if (target === 0) {
      this.window = undefined;
      this.state = new SearchState(this.variables);
    }
  }

  /** Starts or stops a run, so that the target has steps in hand on both sides. */
  private steer(): void {
    if (this.sprinting) return;
    const { window, target, running } = this;
    const hasBehind = window && (window.start.steps === 0 || target - window.start.steps >= MARGIN);
    const hasAhead = window && (window.ending || reachOf(window) - target >= MARGIN);
    if (running) {
      // A sprint that was ended is left to run on until it has made its lead.
      const { from, until } = running.span;
      const isUseful = until === Infinity ? !hasAhead && target >= from : target >= until - 2 * STRIDE;
      if (isUseful) return;
      this.stop();
    }
    if (!hasBehind || !hasAhead) this.start({ from: target, until: (Math.round(target / STRIDE) + 1) * STRIDE });
  }
}
