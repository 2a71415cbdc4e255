import { plural } from '../../text/words.js';
import { firstMatchOf } from './first-match.js';
import type { Search } from './parse.js';

/** Every timed solve is verified, so the true matches of this many instances are kept. */
const MOST_KEPT = 1000;
const MATCHES = new Map<string, number[] | undefined>();

/** Our own matcher is slow enough to matter only on a longer text. */
const SHORT_TEXT = 100;
const MOST_WAIT_MS = 3000;
const BACK_REFERENCE = /\\[1-9k]/;

/** Roughly what our own matcher would take. Without a back-reference, that is linear in the text. */
function waitMsFor({ source, text }: Search): number {
  return BACK_REFERENCE.test(source) ? MOST_WAIT_MS : Math.min(Math.ceil(text.length / 10), MOST_WAIT_MS);
}

/** Verifying counts towards a solver's timeout. On a long text RegExp is far quicker than our matcher, or else hangs. */
function trueMatchOf(instance: Search): number[] | undefined {
  if (instance.text.length <= SHORT_TEXT) return firstMatchOf(instance);
  try {
    const { runInNewContext } = process.getBuiltinModule('node:vm');
    const timeout = waitMsFor(instance);
    const match = runInNewContext('new RegExp(source, flags).exec(text)', { ...instance }, { timeout });
    return match ? [match.index, match.index + match[0].length] : undefined;
  } catch {
    // RegExp ran out of time or stack, or this is the replay, where nothing could stop it.
    return firstMatchOf(instance);
  }
}

export function verifyMatch(instance: Search, solution: ArrayLike<number>): string | undefined {
  if (solution.length !== 2) return `it has ${plural(solution.length, 'number')}, and a match is START,END`;
  const key = `${instance.flags}/${instance.source}\n${instance.text}`;
  if (!MATCHES.has(key)) {
    if (MATCHES.size === MOST_KEPT) MATCHES.clear();
    MATCHES.set(key, trueMatchOf(instance));
  }
  const match = MATCHES.get(key);
  if (!match) return 'the pattern matches nowhere in the text';
  if (solution[0] === match[0] && solution[1] === match[1]) return undefined;
  return `the first match is ${match}, not ${JSON.stringify(Array.from(solution)).slice(1, -1)}`;
}
