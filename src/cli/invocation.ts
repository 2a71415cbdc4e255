// How the user started us, so that the commands we suggest can be typed as they stand.
import type { Remedy } from '../core/errors.js';
import { shellWord } from '../system/shell.js';
import { printable } from '../text/words.js';

export const INTERRUPTED = 130;

/** Left to itself, Ctrl-C ends the process without the listeners that remove its drafts and its lock. */
export function exitOnInterrupt(): void {
  process.once('SIGINT', () => process.exit(INTERRUPTED));
}

export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

export function isNpmScript(): boolean {
  return process.env.npm_lifecycle_event === 'bench';
}

export function commandPrefix(): string {
  // In PowerShell a bare `npm` or `npx` is a script, to which `--` is lost and `a,b` is a list.
  const extension = process.platform === 'win32' ? '.cmd' : '';
  if (isNpmScript()) return `npm${extension} run bench --`;
  return process.env.npm_command === 'exec' ? `npx${extension} backtrack-bench` : 'backtrack-bench';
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
      return `To get it: ${commandLine('download', remedy.set)}`;
    case 'resume':
      return `To continue: ${commandLine('run', '--resume', path(remedy.folder))}`;
    case 'report':
      return `To write its reports: ${commandLine('report', path(remedy.folder))}`;
  }
}
