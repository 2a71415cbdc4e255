import type { Readable } from 'node:stream';

const LINE_END = /\r\n?|\n/;

/**
 * Passes on each line as soon as it has ended. `onRest` gets what the stream ends with, if that is not a whole line.
 * Node's readline would also end a line at U+2028 and U+2029, which JSON and programs write as they are.
 */
export function onLines(stream: Readable, onLine: (line: string) => void, onRest?: (rest: string) => void): void {
  let rest = '';
  let isAfterReturn = false;
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (isAfterReturn && text.startsWith('\n') ? text.slice(1) : text).split(LINE_END);
    isAfterReturn = text.endsWith('\r');
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    for (const line of lines) onLine(line);
  });
  stream.on('end', () => rest && onRest?.(rest));
}
