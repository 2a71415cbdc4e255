// The harness's side of a solver process.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { UsageError } from '../core/errors.js';
import { addressSpaceFlags, withAddressLimit } from '../system/address-space.js';
import { endGroup, endTree } from '../system/process-tree.js';
import { endingInWords } from './ending.js';
import { onLines } from './lines.js';
import {
  type Counted,
  type Failure,
  type Improved,
  MEMORY_CAP_BYTES,
  type Misclaim,
  type ProgramSource,
  REPLY_FD,
  REPLY_START,
  type Reply,
  SolveFailure,
  type Tasks,
} from './protocol.js';

/** From a solver process. The first could put a loader in the way. Reading the second can triple the time that Node takes to start. */
const WITHHELD = ['NODE_OPTIONS', 'NODE_EXTRA_CA_CERTS'];

/** A program is the user's own command, so it gets them back. */
export function withheldVariables(): ProgramSource['env'] {
  return Object.fromEntries(WITHHELD.map((name) => [name, process.env[name]]));
}

export interface ReplyListeners {
  counted?(counted: Counted): void;
  /** While timed, a program gave a time for this instance that cannot be true. */
  misclaimed?(id: number, how: Misclaim): void;
  /** Writes a line for `solve`. A returned promise holds the solver back until it settles. */
  output?(text: string): Promise<unknown> | undefined;
}

export interface SolverProcess {
  readonly pid: number;
  /** One request at a time. After a SolveFailure the process is gone. */
  ask<T extends keyof Tasks>(
    task: T,
    request: Tasks[T]['request'],
    listeners?: ReplyListeners,
  ): Promise<Tasks[T]['reply']>;
  stop(): void;
}

export interface ProcessOptions {
  mainFile: string;
  watchdogFile: string;
  /** For this process itself. */
  capBytes?: number;
  /** Whether it starts a program, whose processes may leave its group. */
  hasProgram?: boolean;
  signal?: AbortSignal;
  onHint?(text: string): void;
  /** Gets what the solver itself prints. */
  onPrint?(text: string): void;
}

interface Pending {
  resolve(value: never): void;
  reject(reason: unknown): void;
  listeners: ReplyListeners;
  /** Of the solve that is running. */
  improved?: Improved;
}

function replyIn(line: string): Reply | undefined {
  const start = line.lastIndexOf(REPLY_START);
  try {
    return start < 0 ? undefined : JSON.parse(line.slice(start + 1));
  } catch {
    return undefined;
  }
}

export class ChildSolverProcess implements SolverProcess {
  private readonly child: ChildProcess;
  private readonly replies: Readable;
  private pending?: Pending;
  private ended?: { reason: unknown };
  private stderr = '';
  private isKilled = false;

  constructor(private readonly options: ProcessOptions) {
    const { mainFile, watchdogFile, capBytes = MEMORY_CAP_BYTES, signal, onPrint } = options;
    signal?.throwIfAborted();
    // V8 has a limit of its own, which must not come first.
    const flags = capBytes > MEMORY_CAP_BYTES ? [`--max-old-space-size=${Math.ceil(capBytes / 2 ** 20)}`] : [];
    flags.push(...addressSpaceFlags());
    this.child = spawn(process.execPath, [...flags, mainFile, watchdogFile, String(process.pid), String(capBytes)], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
      // A process group of its own: Ctrl-C reaches the harness alone, and what a program starts can be found.
      detached: process.platform !== 'win32',
      env: { ...process.env, ...Object.fromEntries(WITHHELD.map((name) => [name, undefined])) },
      windowsHide: true,
    });
    this.replies = this.child.stdio[REPLY_FD] as Readable;
    onLines(this.replies, (line) => this.receive(line));
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => onPrint?.(text));
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-8000);
      onPrint?.(text);
    });
    this.child.on('error', (error) => this.end(error));
    this.child.on('exit', () => this.kill());
    this.child.on('close', (code, signal) => this.fail(this.crash(endingInWords(signal ?? code ?? 0))));
    signal?.addEventListener('abort', this.abort);
  }

  ask<T extends keyof Tasks>(
    task: T,
    request: Tasks[T]['request'],
    listeners: ReplyListeners = {},
  ): Promise<Tasks[T]['reply']> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended.reason);
      this.pending = { resolve, reject, listeners };
      // If this cannot be sent the process has died, and `close` says how.
      this.child.send({ task, ...request }, () => {});
    });
  }

  get pid(): number {
    return this.child.pid ?? Number.NaN;
  }

  stop(): void {
    this.end(new Error('the solver process was stopped'));
  }

  private readonly abort = (): void => this.end(this.options.signal?.reason);

  private receive(line: string): void {
    if (this.ended) return;
    const reply = replyIn(line);
    if (!reply) {
      // To skip it would leave a request unanswered, or have an instance counted again and again.
      const message = `its process sent a line that is no reply. A solver must not write to file descriptor ${REPLY_FD}`;
      this.fail({ status: 'error', message });
      return;
    }
    if (reply.type === 'done') this.pending?.resolve(reply.value as never);
    if (reply.type === 'failed') this.fail(reply.failure);
    if (reply.type === 'improved' && this.pending) this.pending.improved = reply.improved;
    if (reply.type === 'counted' && this.pending) this.pending.improved = undefined;
    if (reply.type === 'counted') this.pending?.listeners.counted?.(reply.counted);
    if (reply.type === 'refused') this.end(new UsageError(reply.message));
    if (reply.type === 'misclaimed') this.pending?.listeners.misclaimed?.(reply.id, reply.how);
    if (reply.type === 'hint') this.options.onHint?.(reply.text);
    if (reply.type === 'output') {
      const backlog = this.pending?.listeners.output?.(reply.text);
      if (backlog) this.replies.pause();
      backlog?.then(() => this.replies.resume());
    }
  }

  private crash(how: string): Failure {
    return /out of memory|invalid size error|invalid array length/i.test(this.stderr)
      ? { status: 'out-of-memory', message: withAddressLimit('the JavaScript engine ran out of memory') }
      : { status: 'error', message: withAddressLimit(`its process crashed (${how})`) };
  }

  private fail(failure: Failure): void {
    this.end(new SolveFailure({ ...this.pending?.improved, ...failure }));
  }

  private end(reason: unknown): void {
    if (this.ended) return;
    this.ended = { reason };
    this.options.signal?.removeEventListener('abort', this.abort);
    this.kill();
    this.pending?.reject(reason);
  }

  private kill(): void {
    const { pid } = this.child;
    if (pid === undefined || this.isKilled) return;
    this.isKilled = true;
    (this.options.hasProgram ? endTree : endGroup)(pid);
  }
}
