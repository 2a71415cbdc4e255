/** The forms in which other people's programs take a problem's instances, and print its solutions. */
export interface ProgramForms<Instance = unknown> {
  /** What `{file}` holds. By default the one-line form. */
  file?: FileForm<Instance>;
  /** What `{grid}` holds. Without it, the problem has no such form. */
  grid?: FileForm<Instance>;
  /** How to print a solution, in words, for a program whose output cannot be read. */
  form?: string;
  /**
   * The complete solution, right or wrong, whose last line is `lines[last]`, if there is one.
   * By default a solution is a list of numbers on one line.
   */
  solutionAt?(lines: string[], last: number, instance: Instance): Found | Promise<Found>;
  /**
   * Whether a program says that there is a solution, or that there is none; undefined if it says neither.
   * Without this, to print nothing is to say that there is none.
   */
  saysSolvable?(lines: string[], exitStatus: number | undefined): boolean | undefined;
  /** Whether a solution that is printed may stand for several, so that a list of them gives no count. */
  isPartial?: boolean;
  /** What programs say in place of "no solution". */
  wordsForNone?: RegExp;
}

type Found = ArrayLike<number> | undefined;

export interface FileForm<Instance = unknown> {
  /** With its dot. */
  extension: string;
  /** By default the one-line form. */
  lines?(instance: Instance): string[];
}

/** The ways in which people say that there is no solution. */
export const SAYS_NONE =
  /\bno (\w+ )?solution|\bunsat|\b(un|in|not )solvable|\b(im|not )possible\b(?! to (?!solve))|\binfeasible|(not|n't|unable to) (be )?solve|(not|n't|unable to|failed to) find (a|any) solution|solution (does not|doesn't|not) (exist|found)/i;

/** What follows a heading such as `Solution 3:` or `Solved in 2 ms:`, or else the whole line. */
export function afterHeading(line: string): string {
  return line.replace(/^\W*\p{L}{2}[^:=]*[:=]/u, '');
}

/** A line without fields such as `count=2`. */
export function withoutFigures(line: string): string {
  return line.replace(/(^|\s)\w+=\d\S*/g, '');
}

/** The words of a line, without its heading, brackets and separators. */
export function itemsOn(line: string): string[] {
  // A name before `=` makes a field, such as `count=2`.
  const list = line.includes('=') && !/=\s*[[({]/.test(line) ? line : afterHeading(line);
  return list.split(/[\s,;()[\]{}]+/).filter(Boolean);
}

/** The numbers of a line that holds nothing else: `Solution: [2, 4, 1, 3]`. */
export function numbersOn(line: string): number[] | undefined {
  const words = itemsOn(line);
  return words.length > 0 && words.every((word) => /^-?\d+$/.test(word)) ? words.map(Number) : undefined;
}

/** Values as they count from 1. They count from 0 if one of them is 0. */
export function fromOne(values: number[]): number[] {
  return values.includes(0) ? values.map((value) => value + 1) : values;
}

/** The usual one-line form of a solution: `2,4,1,3`. */
export function formatValueList(values: ArrayLike<number>): string {
  return Array.from(values).join(',');
}

/** For values that may be any numbers. */
export function parseNumberList(word: string): number[] | undefined {
  const values = word.split(',');
  return values.every((value) => /^-?\d+(\.\d+)?$/.test(value)) ? values.map(Number) : undefined;
}

/** For values that count from 1, where a program's `-1` is no solution. */
export function parseValueList(word: string): number[] | undefined {
  return /[.-]/.test(word) ? undefined : parseNumberList(word);
}
