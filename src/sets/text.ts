import { UsageError } from '../core/errors.js';
import type { Text } from '../core/reader.js';
import { shorten, withCommas } from '../text/words.js';

export const OPENING_LENGTH = 32_768;
export const MAX_WHOLE_LENGTH = 128_000_000;
const MAX_LINE_LENGTH = 1_000_000;

export interface Line {
  /** From 1. */
  line: number;
  text: string;
}

export function quoted({ text }: Line): string {
  return `"${shorten(text.trim().replace(/\s+/g, ' '), 40)}"`;
}

export function textOf(label: string, content: string): Text {
  return { label, opening: content.slice(0, OPENING_LENGTH), chunks: [content] };
}

export function pastedText(content: string): Text {
  return { ...textOf('pasted text', content), isPasted: true };
}

/** The opening as a text of its own, without the line, or at least the word, in which it was cut. */
export function openingOf(text: Text): Text {
  const lastOf = (...ends: string[]): number => Math.max(...ends.map((end) => text.opening.lastIndexOf(end) + 1));
  const isCut = text.opening.length >= OPENING_LENGTH;
  const opening = isCut ? text.opening.slice(0, lastOf('\n', '\r') || lastOf(' ') || undefined) : text.opening;
  return { ...text, opening, chunks: [opening] };
}

/** An opening of nothing but comments shows no format, so it is made to reach past them. */
export async function lookPastComments(text: Text): Promise<void> {
  const otherLine = /^(?![ \t]*(?:[#%]|\/\/|c\b|$))/m;
  if (text.opening.length < OPENING_LENGTH || otherLine.test(openingOf(text).opening)) return;
  if (!(await hold(text, MAX_WHOLE_LENGTH))) return;
  const content = `${contentOf(text)}\n`;
  text.opening = content.slice(0, Math.max(0, content.search(otherLine)) + OPENING_LENGTH);
}

/** Takes a text into memory, so that it can be read many times. False if it has more than `most` characters. */
export async function hold(text: Text, most: number): Promise<boolean> {
  async function* chain(...parts: Text['chunks'][]): AsyncGenerator<string> {
    for (const part of parts) yield* part;
  }
  const [source, taken] = [chain(text.chunks), [] as string[]];
  for (let length = 0; length <= most; length += taken[taken.length - 1].length) {
    const next = await source.next();
    if (next.done) {
      text.chunks = taken;
      return true;
    }
    taken.push(next.value);
  }
  text.chunks = chain(taken, source);
  return false;
}

const CONTENTS = new WeakMap<Text, string>();

/** All of a text that is held. The formats that try it share one copy. */
export function contentOf(text: Text): string {
  if (!CONTENTS.has(text)) CONTENTS.set(text, (text.chunks as string[]).join(''));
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
