// The form of a solution that is its values joined by commas: `2,4,1,3`.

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
