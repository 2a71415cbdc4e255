/** A word of a command, quoted so that a shell takes it as text. */
export function shellWord(text: string): string {
  if (/^[\w./=,:+-]+$/.test(text)) return text;
  if (process.platform === 'win32') return `"${text.replaceAll('"', '\\"')}"`;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** The same for a command that is run, and not shown. cmd.exe expands `%NAME%` even inside quotes. */
export function shellArgument(text: string): string {
  if (process.platform !== 'win32') return shellWord(text);
  // Quoted as a C runtime reads it, and then with a caret before all that cmd.exe would act on.
  const quoted = `"${text.replace(/(\\*)("|$)/g, (_, slashes, quote) => slashes + slashes + (quote && '\\"'))}"`;
  return quoted.replace(/[()%!^"<>&|]/g, '^$&');
}

/** A path may also name the command or follow `<`, where cmd.exe needs real quotes. None on Windows holds a quote. */
export function shellPath(path: string): string {
  return process.platform === 'win32' ? `"${path.replaceAll('%', '"^%"')}"` : shellWord(path);
}
