/** What would mend an error, as a fact. The command line words it as a command. */
export type Remedy =
  | { do: 'list' }
  | { do: 'download'; set: string; problem?: string }
  | { do: 'resume'; folder: string }
  | { do: 'report'; folder: string };

/** A mistake in the user's options or files. The message says what, where and what to do; the exit status is 2. */
export class UsageError extends Error {
  override name = 'UsageError';
  readonly remedies: Remedy[];

  constructor(message: string, ...remedies: Remedy[]) {
    super(message);
    this.remedies = remedies;
  }
}

/** A fault of a problem's own code, which stops the command even where it shows in a solver's process. */
export class ProblemFault extends UsageError {}

/** By the words of V8 and JavaScriptCore, and of SpiderMonkey. */
export function isStackOverflow(error: unknown): boolean {
  return /Maximum call stack size|too much recursion/.test(messageOf(error));
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? String(error.message) : String(error);
  return message.trim() ? message : `${error instanceof Error ? error.name : 'Something'} was thrown, with no message`;
}

/** Tells the user of something that does not stop the work. */
export type Warn = (message: string) => void;
