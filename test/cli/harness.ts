import { type ChildProcess, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';

/** The compiled command. */
export const MAIN = join(process.env.BENCH_TEST_BUILD ?? '', 'cli', 'main.js');

const root = process.env.BENCH_TEST_ROOT ?? '';

/** A new folder that holds these files. */
export function scratch(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

/** That of an installed command, whatever started the tests. */
function environment(env: Options['env']) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
  return { ...Object.fromEntries(inherited), TMPDIR: root, BENCH_CACHE_DIR: join(root, 'cache'), ...env };
}

/** Starts the command in a process of its own, for a test of its input, its pipes, its signals or its ending. */
export function start(args: string[], { cwd = scratch(), env = {}, input = '' }: Options = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: environment(env) });
  child.stdin.on('error', () => {}).end(input);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise<typeof output & { status: number | null; cwd: string }>((resolve) =>
    child.on('close', (status) => resolve({ ...output, status, cwd })),
  );
  return { child, output, done };
}

let server: ChildProcess | undefined;
let latest: Promise<unknown> = Promise.resolve();

/** Runs the command in a process that serves one after another, unless it is given input or an environment. */
export function cli(args: string[], options: Options = {}): ReturnType<typeof start>['done'] {
  if (options.input || options.env) return start(args, options).done;
  const { cwd = scratch() } = options;
  const request = { args, cwd, env: environment({}) };
  const done = latest.then(async () => {
    if (!server?.connected)
      server = fork(new URL('server.mjs', import.meta.url), [MAIN], { execArgv: [], silent: true });
    const answered = new AbortController();
    const died = once(server, 'exit', answered).then(() => Promise.reject(new Error(`${args} ended its process`)));
    server.send(request);
    const [reply] = await Promise.race([once(server, 'message'), died]).finally(() => answered.abort());
    return { ...reply, cwd };
  });
  latest = done.catch(() => {});
  return done;
}

export function parseCsv(text: string): Record<string, string>[] {
  return parse(text, { columns: true });
}

export function readCsv(...path: string[]) {
  return parseCsv(readFileSync(join(...path), 'utf8'));
}
