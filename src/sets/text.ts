import { UsageError } from '../core/errors.js';
import type { Text } from '../core/reader.js';
import { withCommas } from '../text/words.js';

export const OPENING_LENGTH = 32_768;
const MAX_LINE_LENGTH = 1_000_000;

export function textOf(label: string, content: string): Text {
  return { label, opening: content.slice(0, OPENING_LENGTH), chunks: [content] };
}

export function pastedText(content: string): Text {
  return { ...textOf('pasted text', content), isPasted: true };
}

/** Whether there may be more than the opening. */
export function isCut({ opening }: Text): boolean {
  return opening.length >= OPENING_LENGTH;
}

/** The opening as a text of its own, without the line, or at least the word, in which it was cut. */
export function openingOf(text: Text): Text {
  const lastOf = (...ends: string[]): number => Math.max(...ends.map((end) => text.opening.lastIndexOf(end) + 1));
  const opening = isCut(text) ? text.opening.slice(0, lastOf('\n', '\r') || lastOf(' ') || undefined) : text.opening;
  return { ...text, opening, chunks: [opening] };
}

/** Takes up to `most` characters into memory. If that is all of the text, `gathered` can be read many times. */
export async function gather(text: Text, most: number): Promise<{ gathered: Text; isAll: boolean }> {
  async function* each(): AsyncGenerator<string> {
    yield* text.chunks;
  }
  const [source, taken] = [each(), [] as string[]];
  for (let length = 0; length <= most; ) {
    const next = await source.next();
    if (next.done) return { gathered: { ...text, chunks: taken }, isAll: true };
    taken.push(next.value);
    length += next.value.length;
  }
  async function* again(): AsyncGenerator<string> {
    yield* taken.splice(0);
    yield* source;
  }
  return { gathered: { ...text, chunks: again() }, isAll: false };
}

const CONTENTS = new WeakMap<Text, string>();

/** All of a text, for the formats that must see it whole. They share one copy. */
export async function contentOf(text: Text): Promise<string> {
  if (!CONTENTS.has(text)) {
    const chunks = [];
    for await (const chunk of text.chunks) chunks.push(chunk);
    CONTENTS.set(text, chunks.join(''));
  }
  return CONTENTS.get(text) as string;
}

/** Visits each line, numbered from 1, until `reading` is done. A line ends at LF, CRLF or CR. */
export async function eachLine(
  text: Text,
  reading: { readonly done: boolean },
  visit: (line: string, number: number) => void,
  maxLength = MAX_LINE_LENGTH,
): Promise<void> {
  let number = 0;
  let rest = '';
  const refuseIfLong = (line: string): void => {
    if (line.length <= maxLength) return;
    const limit = withCommas(maxLength);
    throw new UsageError(`${text.label}:${number + 1}: the line is longer than the limit of ${limit} characters.`);
  };
  let hasWaitingCr = false;
  for await (const chunk of text.chunks) {
    const joined = rest + chunk;
    // A long line is not searched again for each chunk of it.
    if (!hasWaitingCr && !/[\r\n]/.test(chunk)) {
      rest = joined;
      refuseIfLong(rest);
      continue;
    }
    // A CR at the very end waits, since the next chunk may open with its LF.
    const lines = joined.split(joined.includes('\r') ? /\r?\r?\n|\r(?!$)/ : '\n');
    rest = lines.pop() ?? '';
    hasWaitingCr = rest.endsWith('\r');
    for (const line of lines) {
      refuseIfLong(line);
      visit(line, ++number);
      if (reading.done) return;
    }
    refuseIfLong(rest);
  }
  if (rest !== '') visit(rest.replace(/\r$/, ''), number + 1);
}
