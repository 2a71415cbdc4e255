// One format tries one text, and nothing that it finds or says gets out unless it is chosen.
import { ownValue, type SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { type Fit, type Format, Misfit, type ReadInstance, type Reading, type Text } from '../core/reader.js';

export interface Candidate {
  problem: Problem;
  format: Format;
}

export interface Trial extends Candidate {
  /** Absent if the format declines. */
  fit?: Fit;
  misfit?: Misfit;
  transcript: Transcript;
}

/** A stream has shown its format after this many instances. */
const ENOUGH = 1000;

/** Keeps what a format finds, to pass it on later. */
class Transcript implements Reading {
  readonly inputs: string[] = [];
  damage = 0;
  private readonly steps: ((reading: Reading) => void)[] = [];

  constructor(private readonly most: number) {}

  get done(): boolean {
    return this.inputs.length + this.damage >= this.most;
  }

  add(instance: ReadInstance): void {
    this.inputs.push(instance.input);
    this.steps.push((reading) => reading.add(instance));
  }

  damaged(message: string): void {
    this.damage++;
    this.steps.push((reading) => reading.damaged(message));
  }

  warn(message: string): void {
    this.steps.push((reading) => reading.warn(message));
  }

  passTo(reading: Reading): void {
    for (const step of this.steps) if (!reading.done) step(reading);
  }
}

export async function tryFormat(candidate: Candidate, text: Text, options: SetOptions): Promise<Trial> {
  const { format } = candidate;
  const transcript = new Transcript(format.isWhole ? Infinity : ENOUGH);
  try {
    const found = await format.read(text, transcript, options);
    const fit = isRequested(format, text, options) ? 'proved' : found;
    // Damaged instances speak for a format only if something else proves it.
    const { inputs, damage } = transcript;
    const fits = fit === 'proved' ? inputs.length + damage > 0 : inputs.length > 0 && inputs.length >= damage;
    return { ...candidate, transcript, fit: fits ? fit : undefined };
  } catch (error) {
    if (error instanceof Misfit) return { ...candidate, transcript, misfit: error };
    throw error;
  }
}

export function isRequested({ name, extensions = [] }: Format, { extension = '' }: Text, options: SetOptions): boolean {
  return options.as === name || extensions.includes(extension);
}

/** Whether the option that a format needs is given; undefined if it needs none. */
export function isProvided({ needs }: Format, options: SetOptions): boolean | undefined {
  return needs && ownValue(options, needs.option) !== undefined;
}
