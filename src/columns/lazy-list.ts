/**
 * Like a read-only array, but an item is made each time that it is asked for, and is not kept. So millions of rows can
 * be walked, filtered and sorted in a few bytes each. An item is never the same object twice.
 */
export class LazyList<T> implements Iterable<T> {
  /** `at` takes a position from 0 to `length - 1`. */
  constructor(
    readonly length: number,
    readonly at: (position: number) => T,
  ) {}

  static of<T>(items: ArrayLike<T>): LazyList<T> {
    return new LazyList(items.length, (position) => items[position]);
  }

  static concat<T>(lists: LazyList<T>[]): LazyList<T> {
    if (lists.length <= 1) return lists[0] ?? LazyList.of([]);
    const half = lists.length >> 1;
    const [first, second] = [LazyList.concat(lists.slice(0, half)), LazyList.concat(lists.slice(half))];
    return new LazyList(first.length + second.length, (position) =>
      position < first.length ? first.at(position) : second.at(position - first.length),
    );
  }

  *[Symbol.iterator](): Generator<T> {
    for (let position = 0; position < this.length; position++) yield this.at(position);
  }

  /** `change` is called each time that an item is asked for. */
  map<U>(change: (item: T, position: number) => U): LazyList<U> {
    return new LazyList(this.length, (position) => change(this.at(position), position));
  }

  filter(test: (item: T, position: number) => unknown): LazyList<T> {
    const kept = new Uint32Array(this.length);
    let length = 0;
    for (let position = 0; position < this.length; position++) {
      if (test(this.at(position), position)) kept[length++] = position;
    }
    return length === this.length ? this : this.pick(kept.slice(0, length));
  }

  /** Without the items that are undefined. */
  defined(): LazyList<Exclude<T, undefined>> {
    return this.filter((item) => item !== undefined) as LazyList<Exclude<T, undefined>>;
  }

  /** From the least key to the greatest, without the items that have none. Equals keep their order. */
  sortedBy(keyOf: (item: T) => number | undefined): LazyList<T> {
    const keys = new Float64Array(this.length).map((_, position) => keyOf(this.at(position)) ?? Number.NaN);
    const positions = LazyList.of(keys).numbers((key, position) => (Number.isNaN(key) ? undefined : position));
    return this.pick(positions.sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : 0)));
  }

  /** What a sort by `compare` would put first. For a small `count`, it is much quicker than that. */
  least(count: number, compare: (one: T, other: T) => number): T[] {
    let least: T[] = [];
    for (const item of this) {
      if (least.length === count && !(count > 0 && compare(item, least[count - 1]) < 0)) continue;
      least = [...least, item].sort(compare).slice(0, count);
    }
    return least;
  }

  slice(start: number, end: number = this.length): LazyList<T> {
    const length = Math.max(0, Math.min(end, this.length) - start);
    return new LazyList(length, (position) => this.at(start + position));
  }

  /** The first `count` items, or all if there are fewer. */
  first(count: number): T[] {
    return [...this.slice(0, count)];
  }

  last(count: number): T[] {
    return [...this.slice(Math.max(0, this.length - count))];
  }

  /** All the items, `size` at a time. */
  *chunks(size: number): Generator<T[]> {
    for (let start = 0; start < this.length; start += size) yield this.slice(start).first(size);
  }

  reversed(): LazyList<T> {
    return new LazyList(this.length, (position) => this.at(this.length - 1 - position));
  }

  findIndex(test: (item: T) => unknown): number {
    for (let position = 0; position < this.length; position++) if (test(this.at(position))) return position;
    return -1;
  }

  find(test: (item: T) => unknown): T | undefined {
    const position = this.findIndex(test);
    return position < 0 ? undefined : this.at(position);
  }

  some(test: (item: T) => unknown): boolean {
    return this.findIndex(test) >= 0;
  }

  count(test: (item: T, position: number) => unknown): number {
    return this.sum((item, position) => (test(item, position) ? 1 : 0));
  }

  sum(numberOf: (item: T, position: number) => number): number {
    let total = 0;
    for (let position = 0; position < this.length; position++) total += numberOf(this.at(position), position);
    return total;
  }

  /** A real array, without the items that have no number. */
  numbers(numberOf: (item: T, position: number) => number | undefined): number[] {
    const numbers = new Array<number>(this.length);
    let length = 0;
    for (let position = 0; position < this.length; position++) {
      const number = numberOf(this.at(position), position);
      if (number !== undefined) numbers[length++] = number;
    }
    numbers.length = length;
    return numbers;
  }

  private pick(positions: ArrayLike<number>): LazyList<T> {
    return new LazyList(positions.length, (position) => this.at(positions[position]));
  }
}
