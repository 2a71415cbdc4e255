import { PLACEHOLDERS, placeholdersOf } from '../../../core/placeholders.js';
import type { Problem } from '../../../core/problem.js';
import type { Ending } from '../../ending.js';
import type { SentInstance } from '../../protocol.js';
import { reply } from '../channel.js';

/** A user's program, however it is fed. */
export interface Program {
  /** Rejects if it gives nothing to read. */
  ask(instance: SentInstance): Promise<Printed>;
  /** What it has printed while it works on an instance, or nothing if no more has come since this was last asked. */
  soFar?(): string | undefined;
  /** Hears why what it printed was no answer. */
  onUnread?(error: unknown): void;
}

export interface Printed {
  /** A line, or all of standard output followed by the file `{out}`. */
  text: string;
  /** Whether it printed so much that only the end is kept. */
  isCut?: boolean;
  roundTripNs: number;
  /** Of a process that has ended. */
  exit?: { ending: Ending; stderr: string };
  /** What that process was given. */
  fed?: string;
}

/** What to try when a program does not seem to get its input. */
export class Hints {
  constructor(
    private readonly command: string,
    private readonly problem: Problem,
  ) {}

  silent(): void {
    this.give(
      'has not answered yet. Unless it is just slow: if it reads to the end of its input, add < {set} to its command, ' +
        'or < {file} if it takes only one. Otherwise answer each line as it comes and flush, or start it with stdbuf -oL',
    );
  }

  endedAtOnce(): void {
    this.give(`did not go on to answer line by line. ${this.choice()} If it reads just one, add < {file}`);
  }

  failedAtOnce(): void {
    this.give(`failed on its first input, and may expect another form of it. ${this.choice()}`);
  }

  private choice(): string {
    const { noun, programs } = this.problem;
    const rows = programs?.grid ? ', or {grid} for one with a row on each line' : '';
    return `In its command, {instance} stands for the ${noun} as an argument, and {file} for a file that holds it${rows}.`;
  }

  /** A placeholder inside quotes explains more than any advice. */
  give(advice?: string): void {
    const counted = placeholdersOf(this.command);
    const quoted = PLACEHOLDERS.find((name) => this.command.includes(`{${name}}`) && !counted.has(name));
    const text = quoted ? `has {${quoted}} inside quotes, where it is left alone. Write it without them` : advice;
    if (text) reply({ type: 'hint', text });
  }
}
