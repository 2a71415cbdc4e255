// Sets of characters. A character is a UTF-16 code unit, as in a RegExp without the flag `u`.

/** The first and the last code of each run, in rising order. */
export type CharacterSet = [first: number, last: number][];

const SETS = new Map<string, CharacterSet>();
let everyCharacter: string | undefined;

/**
 * What a pattern of one character matches: `[^a-z]`, `\s` or `.`. The engine is asked before the search, since its
 * tables of spaces and letter cases follow its version of Unicode.
 */
export function setOf(source: string, flags = ''): CharacterSet {
  const runs = new RegExp(`${source}+`, `${flags.replace(/[^is]/g, '')}g`);
  everyCharacter ??= Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join('');
  const set =
    SETS.get(String(runs)) ??
    Array.from(everyCharacter.matchAll(runs), ({ index, 0: run }): [number, number] => [index, index + run.length - 1]);
  SETS.set(String(runs), set);
  return set;
}

/** Beyond either end of a text the code is NaN, which no set has. */
export function has(set: CharacterSet, code: number): boolean {
  for (const run of set) if (code <= run[1]) return code >= run[0];
  return false;
}

/** What the flag `i` compares: the capital, unless that is several characters or would bring one into ASCII. */
export function foldCase(character: string): string {
  const capital = character.toUpperCase();
  return capital.length > 1 || (character > '\x7f' && capital <= '\x7f') ? character : capital;
}
