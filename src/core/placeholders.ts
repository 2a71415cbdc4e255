// The placeholders of a program's command, such as `{file}`. Only those outside the shell's quotes count.
import type { Invocation } from './status.js';

const QUOTED_OR_PLACEHOLDER = {
  posix: /\\.|'[^']*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|\$\{[^}]*\}|\{(\w+)\}/gs,
  windows: /\^.|"[^"]*"|\$\{[^}]*\}|\{(\w+)\}/gs,
}[process.platform === 'win32' ? 'windows' : 'posix'];

/** Those that start a process for each instance. */
export const OF_AN_INSTANCE = ['instance', 'file', 'grid'];
export const PLACEHOLDERS = [...OF_AN_INSTANCE, 'set', 'out', 'path'];

export function placeholdersOf(command: string): Set<string> {
  return new Set([...command.matchAll(QUOTED_OR_PLACEHOLDER)].flatMap(([, name]) => name ?? []));
}

/** Puts in each word, as it is, for the placeholder of its name. Other braces are left alone. */
export function fillPlaceholders(command: string, words: Record<string, string>): string {
  return command.replace(QUOTED_OR_PLACEHOLDER, (whole, name = '') =>
    Object.hasOwn(words, name) ? words[name] : whole,
  );
}

export function invocationOf(command: string): Invocation {
  const names = placeholdersOf(command);
  if (names.has('set')) return 'batch';
  return [...OF_AN_INSTANCE, 'out'].some((name) => names.has(name)) ? 'per-instance' : 'kept-alive';
}
