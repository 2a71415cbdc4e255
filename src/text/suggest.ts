import { closest, distance } from 'fastest-levenshtein';

/** ` Did you mean "mrv"?` for a near miss, else nothing. */
export function didYouMean(typed: string, names: string[]): string {
  if (names.length === 0) return '';
  const word = typed.toLowerCase();
  const nearest = closest(word, names);
  return distance(word, nearest) <= Math.max(2, nearest.length / 3) ? ` Did you mean "${nearest}"?` : '';
}
