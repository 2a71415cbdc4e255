// A text as JSON, parsed once however many formats try it.
import { messageOf } from '../core/errors.js';
import { Misfit, type Text } from '../core/reader.js';
import { printable, shorten } from '../text/words.js';
import { contentOf, hold } from './text.js';

type Parsed = { value: unknown } | { cause: string };

export const MAX_JSON_LENGTH = 32_000_000;
const PARSED = new WeakMap<Text, Parsed>();

export function opensWithKey({ opening }: Text): boolean {
  return /^[[\s]*\{\s*"/.test(opening);
}

export function isJsonLines(text: Text): boolean {
  return opensWithKey(text) && /^\s*\{.*\}\s*[\r\n]\s*\{/.test(text.opening);
}

/** A bracket alone proves nothing: `[Puzzle]` heads a text file, and an array with a last comma is source code. */
export async function isJson(text: Text): Promise<boolean> {
  const opensLikeJson = opensWithKey(text) || /^\s*\[\s*(?:[["\d-]|null)/.test(text.opening);
  if (!opensLikeJson || isJsonLines(text)) return false;
  return !(await hold(text, MAX_JSON_LENGTH)) || 'value' in parsedOnce(text);
}

/** Throws a Misfit unless the text is JSON within the limit. */
export async function jsonOf(text: Text): Promise<unknown> {
  if (!(await hold(text, MAX_JSON_LENGTH))) {
    throw new Misfit(1, `it is JSON past the limit of ${MAX_JSON_LENGTH / 1e6} MB. Save it as JSON Lines or CSV`);
  }
  const parsed = parsedOnce(text);
  if ('cause' in parsed) throw new Misfit(undefined, parsed.cause, true);
  return parsed.value;
}

/** Of a text that opens as JSON does, and is known to be none. */
export function faultOfJson(text: Text): string {
  const parsed = PARSED.get(text);
  return parsed && 'cause' in parsed ? parsed.cause : 'not valid JSON';
}

function parsedOnce(text: Text): Parsed {
  if (!PARSED.has(text)) PARSED.set(text, parseJson(contentOf(text)));
  return PARSED.get(text) as Parsed;
}

export function parseJson(content: string): Parsed {
  try {
    return { value: JSON.parse(content) };
  } catch (error) {
    return { cause: `not valid JSON (${shorten(printable(messageOf(error)), 120)})` };
  }
}
