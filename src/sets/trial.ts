// One format tries one text, and nothing that it finds or says gets out unless it is chosen.
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { type Format, Misfit, type ReadInstance, type Reading, type Text } from '../core/reader.js';
import type { Candidate } from './candidates.js';
import { hold, MAX_WHOLE_LENGTH, openingOf } from './text.js';

export const TOO_LONG = new Misfit(
  undefined,
  `it is past the limit of ${MAX_WHOLE_LENGTH / 1e6} MB for a file that is not read as a stream`,
);
/** A stream has shown its format after this many instances. */
const ENOUGH = 1000;

export class Trial implements Candidate, Reading {
  misfit?: Misfit;
  isProved = false;
  damage = 0;
  private sound = 0;
  private readonly steps: ((reading: Reading) => void)[] = [];

  private constructor(
    readonly problem: Problem,
    readonly format: Format,
  ) {}

  static async of({ problem, format }: Candidate, text: Text, options: SetOptions): Promise<Trial> {
    const trial = new Trial(problem, format);
    try {
      if (format.isWhole && !(await hold(text, MAX_WHOLE_LENGTH))) throw TOO_LONG;
      trial.isProved = await format.read(format.isWhole ? text : openingOf(text), trial, options);
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      trial.misfit = error;
    }
    return trial;
  }

  /** Whether the format accounts for the text. One that finds mostly damage does not. */
  get fits(): boolean {
    return !this.misfit && this.sound > 0 && this.sound >= this.damage;
  }

  get done(): boolean {
    return !this.format.isWhole && this.sound + this.damage >= ENOUGH;
  }

  add(instance: ReadInstance): void {
    this.sound++;
    this.steps.push((reading) => reading.done || reading.add(instance));
  }

  damaged(message: string): void {
    this.damage++;
    this.steps.push((reading) => reading.done || reading.damaged(message));
  }

  warn(message: string): void {
    this.steps.push((reading) => reading.warn(message));
  }

  /** A warning may come after the last instance that is wanted, and still be about it. */
  passTo(reading: Reading): void {
    for (const step of this.steps) step(reading);
  }
}
