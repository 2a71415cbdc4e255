// A puzzle written as one word, with anything around it.
import type { Found } from './findings.js';
import { DATE, MAX_ROW_WIDTH } from './rows.js';
import { type Hints, isFull } from './symbols.js';

const WORDS = /[^\s,;:|"'`“”‘’=<>()[\]{}#/&\\]+/g;
const HASH = /^(?=.*[a-f])(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;

const share = (word: string, others: RegExp): number => word.replace(others, '').length / word.length;

/** Too long for a row, and made of digits and blanks. It may still be damaged. */
export function isLongWord(word: string): boolean {
  if (word.length <= MAX_ROW_WIDTH) return false;
  if (/^[\d.]+$/.test(word)) return true;
  if (HASH.test(word)) return false;
  return share(word, /[^\d.*_?xX·•-]/g) >= 0.5 || (word.length >= 36 && /^(?:[A-Z\d.*_?-]+|[a-z\d.]+)$/.test(word));
}

/** Close to a 4x4 puzzle. */
function isShortWord(word: string): boolean {
  return word.length >= 14 && word.length <= 20 && share(word, /[^0-4.*_xX-]/g) >= 0.8 && !DATE.test(word);
}

/** The words of a line that are meant as puzzles or solutions. A short one counts only where it cannot be a row. */
export function puzzleWords(line: string): string[] {
  const words: string[] = line.match(WORDS) ?? [];
  const long = words.filter(isLongWord);
  if (long.length > 0 || words.length === 1 || words.length === words[0]?.length) return long;
  return words.filter(isShortWord);
}

/** The puzzles among a line's puzzle words, each with the full grid beside it as its solution. */
export function puzzlesIn(line: string, words: string[], place: number, hints: Hints): Found[] {
  if (words[0].length === line.length) return [{ place, cells: line }];
  const found: Found[] = [];
  for (const word of words) {
    const last = found.at(-1);
    if (!last || last.solution !== undefined) found.push({ place, cells: word });
    else if (isFull(word, hints)) last.solution = word;
    else if (isFull(last.cells, hints) && word.length === last.cells.length) {
      Object.assign(last, { cells: word, solution: last.cells });
    } else found.push({ place, cells: word });
  }
  if (found.length > 1) return found;

  const [{ cells, solution }] = found;
  const before = line.slice(0, line.indexOf(words[0]));
  const after = line.slice(line.lastIndexOf(words[words.length - 1]) + words[words.length - 1].length);
  const count = /^:(\d{1,15})(?::(?:[^\s:]{16,})?)?(?:\s|$)/.exec(line.slice(before.length + words[0].length))?.[1];
  const title = words.length === 1 ? /\b(?:solution|solved|answer)\b/i.exec(before)?.[0] : undefined;
  const name = nameIn(before) ?? nameIn(after);
  return [{ place, cells, solution, name, title, count }];
}

/** Text as a name: words, not a number, hash, rating, comment or markup. */
export function nameIn(text: string): string | undefined {
  if (text.length > 200 || /^(?:[^\p{L}]*|\s*[\da-f]{8,}\s*)$/iu.test(text)) return undefined;
  const name = text
    .replace(/^[\s,;:|"'[(*=-]+|[\s,;:|"'\])*=-]+$/g, '')
    .replace(/^(?:name|title):\s*/i, '')
    .split(/["']?[,;|\t]/)[0];
  const isName = /^[\p{L}\d][^=<>:/]{0,78}$/u.test(name) && /\p{L}.*\p{L}|^\p{L}/u.test(name) && !name.endsWith('.');
  return isName && !/^(?:[\da-f]{8,}|puzzle|sudoku|grid|board|solution|sep)$/i.test(name) ? name : undefined;
}
