import type { Writable } from 'node:stream';
import { now } from 'tinybench';
import { shorten } from '../../../text/words.js';
import { onLines } from '../../lines.js';
import type { SentInstance, SolveFailure } from '../../protocol.js';
import type { Activity } from '../activity.js';
import type { Hints, Printed, Program } from './program.js';
import { type Command, endedUnanswered, programError, STDERR_KEPT, startShell, tailOf } from './shell.js';
import { countedEcho } from './solution-finder.js';

const SILENCE_MS = 3000;
/** What a program gets for starting, on top of its first solve's timeout. */
const START_UP_MS = 5000;

/** A program that answers each line with a line. */
export class KeptAliveProgram implements Program {
  private readonly stdin: Writable;
  private waiting?: { input: string; resolve(line: string): void; reject(error: Error): void };
  private failure?: SolveFailure;
  private answers = 0;
  private answeredAt = 0;
  private isBlankDue = false;

  constructor(
    command: Command,
    private readonly hints: Hints,
    private readonly activity: Activity,
    private readonly timeoutMs: number,
  ) {
    const { child, stdin, stdout, drained, ...started } = startShell(command);
    this.stdin = stdin as Writable;
    const stderr = tailOf(started.stderr, STDERR_KEPT);
    const receive = (line: string): void => this.receive(line);
    onLines(stdout, receive, receive);
    child.on('error', ({ message }) => this.fail(programError(`could not be started: ${message}`)));
    child.on('exit', (code, signal) => drained.then(() => this.fail(endedUnanswered(signal ?? code ?? 0, stderr()))));
  }

  async ask(instance: SentInstance): Promise<Printed> {
    if (this.answers > 0) return this.exchange(instance.input);
    const first = await this.startUp(instance);
    // Only a second try can tell whether it was the start that took so long, or the solve.
    return first.roundTripNs > this.timeoutMs * 1e6 ? this.exchange(instance.input) : first;
  }

  /** A program does not say when it is ready, so its start-up ends with its first answer. */
  private async startUp({ id, input }: SentInstance): Promise<Printed> {
    this.activity.begin(this.timeoutMs, id, START_UP_MS);
    const silence = setTimeout(() => this.hints.silent(), SILENCE_MS);
    try {
      return await this.exchange(input);
    } finally {
      clearTimeout(silence);
      this.activity.begin(this.timeoutMs, id);
    }
  }

  private async exchange(input: string): Promise<Printed> {
    if (this.failure) throw this.failure;
    const answer = new Promise<string>((resolve, reject) => {
      this.waiting = { input, resolve, reject };
    });
    const start = now();
    this.stdin.write(`${input}\n`);
    return { text: await answer, roundTripNs: (this.answeredAt - start) * 1e6 };
  }

  private receive(line: string): void {
    const [{ waiting }, receivedAt] = [this, now()];
    const isSkipped = this.isBlankDue && line.trim() === '';
    this.isBlankDue = false;
    if (isSkipped) return;
    if (!waiting) {
      const unasked = `printed "${shorten(line, 60)}" unasked; a program answers each instance with exactly one line`;
      this.fail(programError(unasked));
      return;
    }
    this.answers++;
    this.answeredAt = receivedAt;
    this.isBlankDue = countedEcho(line, waiting.input) !== undefined;
    this.waiting = undefined;
    waiting.resolve(line);
  }

  private fail(failure: SolveFailure): void {
    if (!this.failure && this.answers <= 1) this.hints.endedAtOnce();
    this.failure ??= failure;
    this.waiting?.reject(this.failure);
  }
}
