// What a function's JavaScript file calls, once load/functions/edits.ts has edited it. It runs in Node and in the page.
import { type FunctionCall, rowsOf } from './shape.js';
import type { Ending, Watcher } from './solver.js';

/** The global by which an edited file knows its hooks. */
export const HOOKS = '__bench';

const DEMO_STOPPED = new Error('the demo is not run');

type Plain = (...given: unknown[]) => unknown;
export type Loaded = (argument: unknown) => unknown;

export class FunctionHooks {
  /** The file puts its default export here, if that has no name. */
  exported: unknown;
  private held?: () => Plain | undefined;
  private isLoading = false;
  private watcher: Watcher = {};
  /** From each row of the board to a stand-in that tells the watcher what is written to it. */
  private rows = new Map<unknown, unknown>();

  constructor() {
    Object.assign(globalThis, { [HOOKS]: this });
  }

  /** Runs the file. What that throws matters only if it leaves no function to call. */
  async load(runFile: () => unknown, { name, zeros = 0 }: FunctionCall): Promise<Loaded> {
    this.held = undefined;
    let failure: unknown;
    this.isLoading = true;
    try {
      await runFile();
    } catch (error) {
      failure = error;
    }
    this.isLoading = false;
    let plain: Plain | undefined;
    try {
      plain = (this.held as FunctionHooks['held'])?.();
    } catch (error) {
      failure ??= error;
    }
    if (!plain) throw failure ?? new Error(`${name} is not a function once its file has run`);
    const rest = new Array(zeros).fill(0);
    return zeros === 0 ? plain : (argument) => plain(argument, ...rest);
  }

  /** One counted call. */
  async watch(loaded: Loaded, argument: unknown, watcher: Watcher): Promise<Ending & { awaited?: true }> {
    this.watcher = watcher;
    this.rows = standInsFor(rowsOf(argument), watcher);
    try {
      const returned = drained(loaded(argument));
      return returned instanceof Promise
        ? { argument, returned: await returned, awaited: true }
        : { argument, returned };
    } catch (threw) {
      return { argument, threw };
    } finally {
      this.watcher = {};
    }
  }

  // The file calls the rest.

  /** Says where the function will be, before anything in the file can throw. A class gets a new object for each call. */
  hold(holder: () => Record<string, Plain> & (new () => Record<string, Plain>), key: string, isClass: boolean): void {
    this.held = () => {
      const held = holder();
      return isClass ? (...given) => new held()[key](...given) : held[key]?.bind(held);
    };
  }

  /** The value of a variable at the top of the file. If only the demo needs it, it does no harm that it fails. */
  attempt(compute: () => unknown): unknown {
    try {
      return compute();
    } catch (error) {
      // An empty list can be taken apart in any way.
      return error === DEMO_STOPPED ? [] : throwingOnUse(error);
    }
  }

  /** Comes before a call of the function. What it returns hands on the result of that call. */
  stopDemo(): (result: unknown) => unknown {
    if (this.isLoading) throw DEMO_STOPPED;
    return (result) => result;
  }

  /** What is about to be written to. The function itself holds plain arrays, so it reads them at full speed. */
  at(target: unknown): unknown {
    return this.rows.get(target) ?? target;
  }

  call(): void {
    this.watcher.call?.();
  }
}

/** A generator does its work only as it is read. It may yield the same board each time, so that is copied. */
export function drained(returned: unknown): unknown {
  return (returned as Generator | undefined)?.[Symbol.toStringTag as never] === 'Generator'
    ? Array.from(returned as Generator, copyOf)
    : returned;
}

const copyOf = (value: unknown): unknown => (Array.isArray(value) ? value.map(copyOf) : value);

function standInsFor(rows: unknown[][], { write }: Watcher): Map<unknown, unknown> {
  const standIns = new Map<unknown, unknown>();
  let cells = 0;
  for (const row of write ? rows : []) {
    const [first, { length }] = [cells, row];
    const set = (_: unknown, key: string | symbol, content: unknown): boolean => {
      row[key as never] = content;
      const column = typeof key === 'string' ? Number(key) : -1;
      if (column >= 0 && column < length) write?.(first + column, content);
      return true;
    };
    standIns.set(row, new Proxy(row, { set }));
    cells += length;
  }
  return standIns;
}

/** Its members are itself, so that it can be taken apart. Any other use throws the error. */
function throwingOnUse(error: unknown): unknown {
  const fail = (): never => {
    throw error;
  };
  const value: unknown = new Proxy(Object, {
    get: (_, key) => (typeof key === 'symbol' ? fail : key === 'prototype' ? Object.prototype : value),
    set: fail,
    apply: fail,
    construct: fail,
  });
  return value;
}
