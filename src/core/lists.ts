// For lists that may be long, such as the ids of a million instances: none of these makes an object for each item,
// or grows an array step by step, which leaves garbage of several times its size.

/** Like `filter`, but where all pass, as they usually do, it gives the list itself. */
export function where<T>(items: readonly T[], test: (item: T) => unknown): readonly T[] {
  const passes = new Uint8Array(items.length).map((_, at) => (test(items[at]) ? 1 : 0));
  const count = passes.reduce((sum, one) => sum + one, 0);
  if (count === items.length) return items;
  const kept = new Array<T>(count);
  for (let at = 0, next = 0; next < count; at++) if (passes[at]) kept[next++] = items[at];
  return kept;
}

/** From the least key to the greatest, without the items that have none. Equals keep their order. */
export function sortedBy(items: readonly number[], keyOf: (item: number) => number | undefined): number[] {
  const keys = new Float64Array(items.length).map((_, at) => keyOf(items[at]) ?? Number.NaN);
  const order = numbersOf(items, (_, at) => (Number.isNaN(keys[at]) ? undefined : at));
  order.sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : 0));
  for (let rank = 0; rank < order.length; rank++) order[rank] = items[order[rank]];
  return order;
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
export function numbersOf<T>(items: readonly T[], numberOf: (item: T, at: number) => number | undefined): number[] {
  const numbers = new Array<number>(items.length);
  let length = 0;
  for (let at = 0; at < items.length; at++) {
    const number = numberOf(items[at], at);
    if (number !== undefined) numbers[length++] = number;
  }
  numbers.length = length;
  return numbers;
}
