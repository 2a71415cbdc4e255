// A text as JSON, parsed once however many formats try it.
import { messageOf } from '../core/errors.js';
import { Misfit, type Text } from '../core/reader.js';
import { printable, shorten } from '../text/words.js';
import { contentOf } from './text.js';

export type Parsed = { value: unknown } | { cause: string };

export const MAX_JSON_LENGTH = 32_000_000;
const PARSED = new WeakMap<Text, Parsed>();

/** A bracket alone proves nothing: `[Puzzle]` heads a text file, and `{{5, 3` is source code. */
export function opensLikeJson({ opening }: Text): boolean {
  return opensWithKey(opening) || /^\s*\[\s*(?:[["\d-]|null)/.test(opening);
}

export function opensWithKey(opening: string): boolean {
  return /^[[\s]*\{\s*"/.test(opening);
}

/** Declines a text that is past the limit. */
export async function jsonOf(text: Text): Promise<Parsed> {
  if (!opensLikeJson(text)) return { cause: 'it does not open like JSON' };
  const content = await contentOf(text);
  if (content.length > MAX_JSON_LENGTH) {
    const limit = `${MAX_JSON_LENGTH / 1e6} MB`;
    throw new Misfit(undefined, `it is JSON past the limit of ${limit}. Save it as JSON Lines or CSV`, true);
  }
  if (!PARSED.has(text)) PARSED.set(text, parseJson(content));
  return PARSED.get(text) as Parsed;
}

export function parseJson(content: string): Parsed {
  try {
    return { value: JSON.parse(content) };
  } catch (error) {
    return { cause: `not valid JSON (${shorten(printable(messageOf(error)), 120)})` };
  }
}
