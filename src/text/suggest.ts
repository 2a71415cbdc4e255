import { closest, distance } from 'fastest-levenshtein';
import { shorten } from './words.js';

/** ` Did you mean "mrv"?` for a near miss, else nothing. */
export function didYouMean(typed: string, names: string[]): string {
  if (names.length === 0) return '';
  const word = typed.toLowerCase();
  const nearest = closest(word, names);
  return distance(word, nearest) <= Math.max(2, nearest.length / 3) ? ` Did you mean "${nearest}"?` : '';
}

/** The pairs of names that differ only in letter case, spaces or dots, for a message. Empty if there are none. */
export function lookAlikes(names: Iterable<string>): string {
  const firsts = new Map<string, string>();
  const pairs = [...names].flatMap((name) => {
    const key = name.toLowerCase().replace(/[\s.]/g, '');
    const first = firsts.get(key) ?? name;
    firsts.set(key, first);
    return first === name ? [] : `"${first}" and "${name}"`;
  });
  return shorten(pairs.join('; '), 200);
}
