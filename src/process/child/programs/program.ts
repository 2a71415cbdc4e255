import type { SentInstance } from '../../protocol.js';
import type { Ending } from './shell.js';

/** A user's program, however it is fed. */
export interface Program {
  /** Rejects if it gives nothing to read. */
  ask(instance: SentInstance): Promise<Printed>;
  /** Hears why what it printed was no answer. */
  onUnread?(error: unknown): void;
}

export interface Printed {
  /** A line, or all of standard output followed by the file `{out}`. */
  text: string;
  roundTripNs: number;
  /** Of a process that has ended. */
  exit?: { ending: Ending; stderr: string };
  /** What that process was given. */
  fed?: string;
}
