// A Python function, which driver.py calls in a process that is kept alive.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PYTHON } from '../../../core/functions/shape.js';
import type { Ending, Watcher } from '../../../core/functions/solver.js';
import { sumOf } from '../../../core/lists.js';
import { shorten } from '../../../text/words.js';
import { endingInWords } from '../../ending.js';
import { type FunctionSource, READS_INPUT, type SampledStack, SolveFailure } from '../../protocol.js';
import type { ProgramMemory } from '../memory.js';
import type { Callee, Calls } from './callee.js';

interface Exception {
  kind: string;
  text: string;
  /** `file:line` */
  place: string | null;
}

interface Request {
  argument: unknown;
  seed: number;
  repeats: number;
  isWatched: boolean;
  isSampled: boolean;
}

type Loaded = { readsInput: boolean; threw?: Exception };
/** Any number of these may come before the answer to a request. */
type Steps = { writes: [cell: number, content: unknown][]; calls: number };
type Answered = {
  endings: (Omit<Ending, 'threw'> & { ns: number; threw?: Exception })[];
  isRandom: boolean;
  stacks: SampledStack[];
};

/** `file` is the copy of its source. */
export async function loadPython(
  { file, python, call }: Required<Pick<FunctionSource, 'file' | 'python' | 'call'>>,
  isCounted: boolean,
  seed: number,
  memory: ProgramMemory,
): Promise<Callee> {
  const search = isCounted && call.nodes === 'calls' ? python.search : undefined;
  const which = JSON.stringify({ path: python.path, copy: file, name: call.name, zeros: call.zeros ?? 0, search });
  // With -B it leaves no __pycache__ behind. The hash seed fixes the order of a set of strings.
  const child = spawn(PYTHON, ['-B', '-W', 'ignore', python.driver, which], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, PYTHONHASHSEED: String(seed % 2 ** 32), PYTHONIOENCODING: 'utf-8' },
    windowsHide: true,
  });
  child.stdin.on('error', () => {});
  const closed = once(child, 'close');
  // Its JSON is ASCII, so it holds nothing else that readline would take for the end of a line.
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function next<T>(): Promise<T> {
    const { value, done } = await lines.next();
    if (!done) return JSON.parse(value);
    const [code, signal] = await closed;
    throw new SolveFailure({ status: 'error', message: `Python ended (${endingInWords(signal ?? code)})` });
  }

  let stacks: SampledStack[] | undefined;
  async function ask(calls: Calls, watcher: Watcher = {}): Promise<Answered> {
    const [argument] = calls.arguments;
    const request: Request = {
      argument,
      seed: calls.seed,
      repeats: calls.arguments.length,
      isWatched: Boolean(watcher.write),
      isSampled: Boolean(stacks),
    };
    child.stdin.write(`${JSON.stringify(request)}\n`);
    for (;;) {
      const reply = await next<Steps | Answered>();
      if ('endings' in reply) {
        for (const { threw, ...ending } of reply.endings)
          calls.endings.push(threw ? { ...ending, threw: failureOf(threw) } : ending);
        for (const stack of reply.stacks) stacks?.push(stack);
        return reply;
      }
      for (const [cell, content] of reply.writes) watcher.write?.(cell, content);
      for (let made = 0; made < reply.calls; made++) watcher.call?.();
    }
  }

  const { readsInput, threw } = await next<Loaded>();
  if (readsInput && !call.chosen?.name) throw new SolveFailure({ status: 'error', message: READS_INPUT });
  if (threw) throw failureOf(threw);
  return {
    async count(calls, watcher) {
      const { value, peakBytes } = await memory.during(ask(calls, watcher));
      return {
        ...calls.endings[0],
        measured: { awaited: undefined, roughNs: value.endings[0].ns, random: value.isRandom || undefined, peakBytes },
      };
    },
    async time(samples) {
      for (let sample = samples.next(); !sample.done; ) {
        const { endings } = await ask(sample.value);
        sample = samples.next(sumOf(endings, ({ ns }) => ns) / 1e6);
      }
    },
    sampleInto(list) {
      stacks = list;
    },
    close: () => child.kill('SIGKILL'),
  };
}

function failureOf({ kind, text, place }: Exception): SolveFailure {
  if (kind === 'RecursionError')
    return new SolveFailure({ status: 'stack-overflow', message: 'overflowed the call stack' });
  if (kind === 'MemoryError') return new SolveFailure({ status: 'out-of-memory', message: 'Python ran out of memory' });
  const message = `raised ${shorten(text ? `${kind}: ${text}` : kind, 200)}${place ? ` (${place})` : ''}`;
  return new SolveFailure({ status: 'error', message });
}
