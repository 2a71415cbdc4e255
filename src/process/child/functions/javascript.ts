// A JavaScript function, which runs in the solver process itself.
import { pathToFileURL } from 'node:url';
import { now } from 'tinybench';
import { drained, FunctionHooks } from '../../../core/functions/hooks.js';
import type { FunctionCall } from '../../../core/functions/shape.js';
import type { SeededMath } from '../../../core/random.js';
import { takeSamples } from '../clock.js';
import type { Callee, Calls } from './callee.js';

let hooks: FunctionHooks | undefined;
const loads = new Map<string, number>();
/** Whether the function is at work. Whatever else runs of its file is the demo. */
let isCalling = false;

export async function loadScript(file: string, call: FunctionCall, math: SeededMath): Promise<Callee> {
  if (!hooks) quietenDemo();
  hooks ??= new FunctionHooks();
  const own = hooks;
  // Node runs a module once for each URL.
  const earlier = loads.get(file) ?? 0;
  loads.set(file, earlier + 1);
  const loaded = await own.load(() => import(pathToFileURL(file).href + (earlier > 0 ? `?${earlier}` : '')), call);

  // The profile knows these two by their names.
  const solveAll = ({ arguments: all, seed, endings }: Calls): void => {
    isCalling = true;
    for (const argument of all) {
      math.restart(seed);
      try {
        endings.push({ argument, returned: drained(loaded(argument)) });
      } catch (threw) {
        endings.push({ argument, threw });
      }
    }
    isCalling = false;
  };
  const awaitAll = async ({ arguments: all, seed, endings }: Calls): Promise<void> => {
    for (const argument of all) {
      math.restart(seed);
      endings.push(await calling(() => own.watch(loaded, argument, {})));
    }
  };
  return {
    async count({ arguments: [argument] }, watcher) {
      const start = now();
      const { awaited, ...ending } = await calling(() => own.watch(loaded, argument, watcher));
      return { ...ending, measured: { awaited, roughNs: Math.round((now() - start) * 1e6) } };
    },
    time: (samples, clocking) => takeSamples(samples, clocking.awaits ? awaitAll : solveAll, clocking),
    close() {},
  };
}

async function calling<T>(call: () => Promise<T>): Promise<T> {
  isCalling = true;
  try {
    return await call();
  } finally {
    isCalling = false;
  }
}

/** A demo may print, throw or exit at any time, even from a timer. None of that is to be seen. */
function quietenDemo(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const { write } = stream;
    stream.write = (...given: unknown[]): boolean => !isCalling || Reflect.apply(write, stream, given);
  }
  const { exit } = process;
  process.exit = (code): never => {
    if (isCalling) exit(code);
    throw new Error(`called process.exit(${code ?? 0})`);
  };
  process.removeAllListeners('uncaughtException').on('uncaughtException', () => {});
}
