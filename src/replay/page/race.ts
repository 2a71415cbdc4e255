import type { Playhead } from './playhead.js';

/** After a stall, such as a hidden tab, playing goes on from where it was. */
const LONGEST_TICK_MS = 100;

export type Mode = 'paused' | 'playing' | 'finishing';

/** Moves playheads together: a step each after every delay, or with no delay each as fast as its solver goes. */
export class Race {
  private currentMode: Mode = 'paused';
  private playheads: Playhead[] = [];
  private waitedMs = 0;

  constructor(public delayMs: number) {}

  get mode(): Mode {
    return this.isOver ? 'paused' : this.currentMode;
  }

  get isOver(): boolean {
    return this.playheads.every(({ isAtLastStep }) => isAtLastStep);
  }

  get isSprinting(): boolean {
    return this.mode === 'playing' && this.delayMs === 0;
  }

  /** The step that each playhead is asked for. */
  get steps(): number[] {
    return this.playheads.map(({ target }) => target);
  }

  /** Puts these in place of those that were racing: at the start line, all at one step, or each at its own. */
  enter(playheads: Playhead[], steps: number[] = []): void {
    for (const playhead of this.playheads) playhead.stop();
    this.playheads = playheads;
    for (const [lane, playhead] of playheads.entries()) playhead.seek(steps[lane] ?? steps[0] ?? 0);
    this.currentMode = 'paused';
  }

  play(): void {
    if (this.isOver && !this.playheads.some(({ isReturning }) => isReturning)) this.restart();
    this.settle();
    this.currentMode = 'playing';
    this.waitedMs = this.delayMs;
    if (this.delayMs > 0) this.move(0);
    else for (const playhead of this.playheads) playhead.sprint();
  }

  /** Also stops each solver that is running again to reach its place. */
  pause(): void {
    this.settle();
    for (const playhead of this.playheads) playhead.halt();
  }

  toggle(): void {
    if (this.mode === 'paused') this.play();
    else this.pause();
  }

  step(by: number): void {
    this.settle();
    this.move(by);
  }

  restart(): void {
    this.currentMode = 'paused';
    for (const playhead of this.playheads) playhead.seek(0);
  }

  finish(): void {
    this.currentMode = 'finishing';
    for (const playhead of this.playheads) playhead.finish();
  }

  setDelay(delayMs: number): void {
    const changesGear = (delayMs === 0) !== (this.delayMs === 0);
    this.delayMs = delayMs;
    this.waitedMs = Math.min(this.waitedMs, delayMs);
    if (changesGear && this.mode === 'playing') this.play();
  }

  /** Lets time pass. */
  tick(elapsedMs: number): void {
    if (this.mode !== 'playing' || this.delayMs === 0) return;
    this.waitedMs += Math.min(elapsedMs, LONGEST_TICK_MS);
    const steps = Math.floor(this.waitedMs / this.delayMs);
    this.waitedMs -= steps * this.delayMs;
    if (this.playheads.every(({ catchingUp }) => catchingUp === undefined)) this.move(steps);
  }

  /** A search that has ended waits at the furthest step of any, so that stepping back retraces the race. */
  private settle(): void {
    if (this.currentMode === 'paused' && !this.isOver) return;
    this.currentMode = 'paused';
    const furthest = Math.max(...this.playheads.map(({ place }) => place));
    for (const playhead of this.playheads) playhead.seek(playhead.isAtLastStep ? furthest : playhead.place);
  }

  private move(by: number): void {
    for (const playhead of this.playheads) playhead.seek(playhead.target + by);
  }
}
