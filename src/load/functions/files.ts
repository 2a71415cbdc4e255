// A function's file, read once: its outline, and the code that a solver process or the replay page runs.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type FunctionCall, isPython, PYTHON } from '../../core/functions/shape.js';
import type { FunctionSource } from '../../process/protocol.js';
import { packagePath } from '../../system/package.js';
import type { Bundle, Bundler } from '../bundle/bundler.js';
import type { Edits } from '../bundle/user-files.js';
import { editedFile, editedImport } from './edits.js';
import { outlineScript } from './javascript.js';
import { type Outline, type Outlined, searchOf } from './outline.js';

export interface FunctionFile {
  outline: Outline;
  /** As it is timed. */
  compile(call: FunctionCall): Promise<Bundle>;
  sourceFor(call: FunctionCall): Promise<FunctionSource>;
  /** Those by which it is counted, unless it is Python. */
  countingEdits?(call: FunctionCall): Edits;
}

export function openFile(path: string, bundler: Bundler): FunctionFile {
  return (isPython(path) ? openPython : openScript)(realpathSync(path), bundler);
}

function openScript(path: string, bundler: Bundler): FunctionFile {
  const source = readFileSync(path, 'utf8');
  const outline = outlineScript(path, source);
  // Every process that is started asks for them.
  const made = new Map<string, Edits>();
  const editsFor = (call: FunctionCall, isCounted: boolean): Edits => {
    const key = `${call.name} ${isCounted}`;
    const edits = made.get(key) ?? {
      key,
      entry: editedFile(source, outline, entryOf(call, outline.functions), isCounted),
      others: isCounted ? editedImport : undefined,
    };
    made.set(key, edits);
    return edits;
  };
  const bundle = (call: FunctionCall, isCounted: boolean): Promise<Bundle> =>
    bundler.module(path, { edits: editsFor(call, isCounted) });
  return {
    outline,
    compile: async (call) => calledSo(await bundle(call, false), call),
    async sourceFor(call) {
      const [timed, counted] = await Promise.all([bundle(call, false), bundle(call, true)]);
      return { kind: 'function', file: timed.file, countedFile: counted.file, call };
    },
    countingEdits: (call) => editsFor(call, true),
  };
}

/** Its driver does the editing, on a copy that no later edit of the file reaches. */
function openPython(path: string, bundler: Bundler): FunctionFile {
  const source = readFileSync(path);
  const { outline, code, flaw } = JSON.parse(outlineOfPython(path, source));
  if (flaw) throw new Error(flaw);
  const file = join(mkdtempSync(join(bundler.folder, 'python-')), basename(path));
  writeFileSync(file, source);
  const driver = packagePath('src', 'process', 'child', 'functions', 'driver.py');
  return {
    outline,
    compile: async (call) => calledSo({ file, code }, call),
    async sourceFor(call) {
      const search = searchOf(entryOf(call, outline.functions), outline)?.name;
      return { kind: 'function', file, countedFile: file, call, python: { path, driver, search } };
    },
  };
}

function entryOf<T extends Outlined>({ name }: FunctionCall, functions: T[]): T {
  const found = functions.find((one) => one.name === name && one.isCallable);
  if (!found) throw new Error(`it has no function ${name}`);
  return found;
}

/** Another function of the same file, or another shape, is other code. */
function calledSo({ file, code }: Bundle, { name, shape }: FunctionCall): Bundle {
  return { file, code: createHash('sha256').update(`${code} ${name} ${shape}`).digest('hex').slice(0, 16) };
}

function outlineOfPython(path: string, input: Buffer): string {
  const script = packagePath('src', 'load', 'functions', 'outline.py');
  try {
    return execFileSync(PYTHON, ['-W', 'ignore', script, path], {
      input,
      stdio: 'pipe',
      maxBuffer: Infinity,
    }).toString();
  } catch (error) {
    const { code, stderr } = error as NodeJS.ErrnoException & { stderr?: Buffer };
    const cause =
      code === 'ENOENT' ? 'which is not installed' : `which failed: ${String(stderr).trim().split('\n').at(-1)}`;
    throw new Error(`it needs ${PYTHON} (3.8 or later), ${cause}`);
  }
}
