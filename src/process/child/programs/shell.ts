// What all ways of running a program share: how it is started, and how its end is put into words.
import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { now } from 'tinybench';
import { type Goal, MAX_SOLUTIONS } from '../../../core/solver.js';
import { shorten } from '../../../text/words.js';
import { crashIn, type Ending, endingInWords } from '../../ending.js';
import { type ProgramSource, SolveFailure } from '../../protocol.js';
import { openPipe } from './pipes.js';

export interface Command extends Pick<ProgramSource, 'command' | 'cwd' | 'folder' | 'env'> {
  goal: Goal;
}

/** Enough for the deepest stack trace. */
export const STDERR_KEPT = 2 ** 18;

const CRASH = /^\s*(Segmentation fault|Traceback|panic:|Exception in thread)/m;
const STACK_FRAME = /^\s+at .+:\d+/m;
const NAMES_A_CAUSE = /error|exception|\bpanic(ked|:)|fault\b|what\(\)|assert|overflow/i;
/** Frames, and the closing remarks of Node, Rust and Go. */
const NO_CAUSE = /^(\s+(?!\s|what\(\))|Node\.js v|\(Use `node|note: |exit status \d|\W*$)/;

export interface Started {
  child: ChildProcess;
  /** When it was started, by tinybench's clock. */
  startedAt: number;
  /** Absent if it reads a file. */
  stdin?: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles once all its output has been read. */
  drained: Promise<unknown>;
}

/** With `inputFile`, that is its standard input. A pipe whose writer has gone could not be opened again by name. */
export function startShell({ command, cwd, folder, env: own, goal }: Command, inputFile?: string): Started {
  const most = goal === 'all' || goal === 'best' ? 0 : MAX_SOLUTIONS[goal];
  const env = { ...process.env, ...own, BENCH_GOAL: goal, BENCH_MAX_SOLUTIONS: String(most) };
  const input = inputFile ? { theirs: openSync(inputFile, 'r'), ours: undefined } : openPipe(folder, 'reads');
  const pipes = [input, openPipe(folder, 'writes'), openPipe(folder, 'writes')];
  try {
    const stdio = pipes.map((pipe) => pipe?.theirs ?? 'pipe');
    const startedAt = now();
    const child = spawn(command, { shell: true, cwd, env, stdio, windowsHide: true });
    const [stdin, stdout, stderr] = pipes.map((pipe, at) => pipe?.ours ?? (child.stdio[at] as Socket));
    // A broken pipe means that the program is gone, or reads nothing.
    stdin?.on('error', () => {});
    const drained = Promise.all(
      [stdout, stderr].map((stream) => new Promise((resolve) => stream.on('close', resolve))),
    );
    return { child, startedAt, stdin, stdout, stderr, drained };
  } finally {
    for (const pipe of pipes) if (pipe) closeSync(pipe.theirs);
  }
}

/** Reads a stream to its end. The function gives its last `most` bytes or more, as text without colours. */
export function tailOf(stream: Readable, most: number): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    while (bytes - chunks[0].length >= most) bytes -= chunks.shift()?.length ?? 0;
  });
  return () => stripVTControlCharacters(Buffer.concat(chunks).toString());
}

export function programError(message: string): SolveFailure {
  return new SolveFailure({ status: 'error', message });
}

export function readsLikeCrash(text: string): boolean {
  return CRASH.test(text);
}

/** Whether a program that ended so has crashed, whatever it printed before. */
export function isCrash(ending: Ending, stderr: string): boolean {
  if (crashIn(ending)) return true;
  return ending !== 0 && (CRASH.test(stderr) || STACK_FRAME.test(stderr));
}

export function endedUnanswered(ending: Ending, printed: string): SolveFailure {
  const cause = causeIn(printed);
  return programError(`the program ended (${endingInWords(ending)}) without an answer${cause && `: ${cause}`}`);
}

/** The last line that names an error, or else the last that says anything. */
export function causeIn(printed: string): string {
  const lines = printed.split(/\r?\n/).filter((line) => !NO_CAUSE.test(line));
  const named = lines.findLastIndex((line) => NAMES_A_CAUSE.test(line));
  const [line = printed.trim().split('\n').at(-1) ?? '', next = ''] = lines.slice(named);
  return shorten((line.endsWith(':') ? `${line} ${next}` : line).trim(), 200);
}
