// For lists that may be long, such as the ids of a million instances: none of these makes an object for each item.

/** From the least key to the greatest, without the items that have none. Equals keep their order. */
export function sortedBy<T>(items: readonly T[], keyOf: (item: T) => number | undefined): T[] {
  const keys = new Float64Array(items.length).map((_, at) => keyOf(items[at]) ?? Number.NaN);
  const order = items.map((_, at) => at).filter((at) => !Number.isNaN(keys[at]));
  return order.sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : 0)).map((at) => items[at]);
}

/** What a sort by `compare` would put first. For a small `count`, it is much quicker than that. */
export function least<T>(items: Iterable<T>, count: number, compare: (one: T, other: T) => number): T[] {
  let found: T[] = [];
  for (const item of items) {
    if (found.length === count && !(count > 0 && compare(item, found[count - 1]) < 0)) continue;
    found = [...found, item].sort(compare).slice(0, count);
  }
  return found;
}

export function* chunks<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export function sumOf<T>(items: readonly T[], numberOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += numberOf(item);
  return total;
}

export function countOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return sumOf(items, (item) => (test(item) ? 1 : 0));
}

/** Without the items that have no number. */
export function numbersOf<T>(items: readonly T[], numberOf: (item: T) => number | undefined): number[] {
  const numbers = new Array<number>(items.length);
  let length = 0;
  for (const item of items) {
    const number = numberOf(item);
    if (number !== undefined) numbers[length++] = number;
  }
  numbers.length = length;
  return numbers;
}
