// The placeholders of a program's command, such as `{file}`, and the ways of invoking it that follow from them.
// Only those outside the shell's quotes count.

/** All that the harness, outside a program's driver, knows of how a solver is invoked. */
export interface Traits {
  /** Whether each input gets a new process, which is cold, remembers nothing, and whose round trip includes its start. */
  startsAfresh: boolean;
  /** Whether an input holds many instances, so that a round trip is no one instance's time. */
  takesMany: boolean;
}

/** Records and results.csv hold these names. */
export const INVOCATIONS = {
  'kept-alive': { startsAfresh: false, takesMany: false },
  'per-instance': { startsAfresh: true, takesMany: false },
  batch: { startsAfresh: true, takesMany: true },
} satisfies Record<string, Traits>;

export type Invocation = keyof typeof INVOCATIONS;
export const INVOCATION_NAMES = Object.keys(INVOCATIONS) as Invocation[];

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
