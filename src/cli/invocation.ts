// How the user started us, so that the commands we suggest can be typed as they stand.

import { closeSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Remedy, UsageError } from '../core/errors.js';
import { shellWord } from '../system/shell.js';
import { printable } from '../text/words.js';

export const INTERRUPTED = 130;
/** Ctrl-C, a request to end, and a terminal that has closed. */
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export function onInterrupt(listener: () => void): void {
  for (const signal of INTERRUPTS) process.on(signal, listener);
  process.once('SIGHUP', () => process.once('exit', closeStandardStreams));
}

/** As Node exits, it restores the settings of a terminal that it still has open, and aborts if that has hung up. */
function closeStandardStreams(): void {
  for (const stream of [0, 1, 2]) closeSync(stream);
}

/** Left to itself, a signal ends the process without the listeners that remove its drafts and its lock. */
export function exitOnInterrupt(): void {
  onInterrupt(() => process.exit(INTERRUPTED));
}

export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

function isNpmScript(): boolean {
  return process.env.npm_lifecycle_event === 'bench';
}

export function commandPrefix(): string {
  // In PowerShell a bare `npm` or `npx` is a script, to which `--` is lost and `a,b` is a list.
  const extension = process.platform === 'win32' ? '.cmd' : '';
  if (isNpmScript()) return `npm${extension} run bench --`;
  // Where the package is not installed, a bare npx fetches any that has its name. Without `--`, `--no` costs us our flags.
  return process.env.npm_command === 'exec' ? `npx${extension} --no -- backtrack-bench` : 'backtrack-bench';
}

export function commandLine(...words: string[]): string {
  return [commandPrefix(), ...words.map(shellWord)].join(' ');
}

export function remedyPhrase(remedy: Remedy): string {
  const path = (folder: string): string => (folder.startsWith('-') ? `./${folder}` : folder);
  switch (remedy.do) {
    case 'list':
      return `To see the names: ${commandLine('list')}`;
    case 'download':
      return `To get it: ${commandLine('download', remedy.set, ...(remedy.problem ? ['--problem', remedy.problem] : []))}`;
    case 'resume':
      return `To continue: ${commandLine('run', '--resume', path(remedy.folder))}`;
    case 'report':
      return `To write its reports: ${commandLine('report', path(remedy.folder))}`;
  }
}

/** npm takes these for short forms of its own flags, and leaves no trace of them but their values. */
const VALUES_LEFT: Partial<Record<string, RegExp>> = {
  n: /^\d{1,3}((\.\.|,)\d{1,3})*$/,
  format: /^(table|csv|json|markdown|line)$/,
};

/** Without `--`, npm takes our flags for its own and passes them on only as `npm_config_*` variables. */
export function refuseSwallowedFlags(flags: string[], args: string[]): void {
  if (!isNpmScript()) return;
  const swallowed = flags.filter((flag) => isKeptByNpm(flag) || hasLeftValue(flag, args));
  if (swallowed.length === 0) return;
  const names = swallowed.map((flag) => `--${flag}`).join(', ');
  const advice = process.platform === 'win32' ? 'Put -- first, and in PowerShell type npm.cmd' : 'Put -- first';
  throw new UsageError(`npm kept ${names} for itself. ${advice}, as in: ${commandPrefix()} hard --solvers naive,mrv`);
}

function isKeptByNpm(flag: string): boolean {
  // npm takes --head as short for its own --heading.
  const value = process.env[`npm_config_${flag === 'head' ? 'heading' : flag.replaceAll('-', '_')}`];
  // Many an .npmrc holds a timeout in milliseconds.
  return value !== undefined && !(flag === 'timeout' && /^\d{4,}$/.test(value));
}

function hasLeftValue(flag: string, args: string[]): boolean {
  const form = Object.hasOwn(VALUES_LEFT, flag) ? VALUES_LEFT[flag] : undefined;
  return !args.some((word) => word.startsWith('--')) && args.some((word) => form?.test(word) && !existsSync(word));
}

export async function openPage(path: string): Promise<void> {
  const { default: open } = await import('open');
  // Under WSL, `open` turns a path into one that a Windows browser can reach, but leaves a file: URL as it is.
  await open(resolve(path));
}
