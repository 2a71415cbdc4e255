// A run may have millions of rows. An object for each would take gigabytes, so they are kept in typed arrays.

const PAGE_LENGTH = 1024;
const EMPTY = new Float32Array(0);

/**
 * A number, or nothing, at each index. It takes four bytes an index wherever that loses nothing, and else eight. The
 * numbers are kept in pages, so growing copies little, and a stretch that is never set takes no room.
 */
export class NumberColumn {
  /** NaN stands for nothing. */
  private readonly pages: (Float32Array | Float64Array)[] = [];

  get(index: number): number | undefined {
    const page = this.pages[Math.floor(index / PAGE_LENGTH)] ?? EMPTY;
    const offset = index % PAGE_LENGTH;
    return offset < page.length && !Number.isNaN(page[offset]) ? page[offset] : undefined;
  }

  set(index: number, value: number | undefined): void {
    if (value === undefined && this.get(index) === undefined) return;
    const number = Math.floor(index / PAGE_LENGTH);
    const offset = index % PAGE_LENGTH;
    const page = this.pages[number] ?? EMPTY;
    const mustWiden = value !== undefined && page instanceof Float32Array && Math.fround(value) !== value;
    if (mustWiden || offset >= page.length) {
      // A page starts short, since the columns of a small set never fill one.
      const length = Math.min(PAGE_LENGTH, Math.max(page.length, 4 * (index + 1)));
      const Page = mustWiden || page instanceof Float64Array ? Float64Array : Float32Array;
      this.pages[number] = new Page(length).fill(Number.NaN);
      this.pages[number].set(page);
    }
    this.pages[number][offset] = value ?? Number.NaN;
  }
}

/** An object, or nothing, at each index, where few of them differ. Those with the same JSON are kept once. */
export class SharedColumn<T extends object> {
  private readonly values: T[] = [];
  private readonly numberByJson = new Map<string, number>();
  private readonly numbers = new NumberColumn();

  get(index: number): Readonly<T> | undefined {
    const number = this.numbers.get(index);
    return number === undefined ? undefined : this.values[number];
  }

  set(index: number, value: T | undefined): void {
    this.numbers.set(index, value && this.numberOf(value));
  }

  private numberOf(value: T): number {
    const json = JSON.stringify(value);
    const known = this.numberByJson.get(json);
    if (known !== undefined) return known;
    this.numberByJson.set(json, this.values.length);
    return this.values.push(value) - 1;
  }
}

const PAGE_BYTES = 1 << 18;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** A text, or nothing, at each index. The texts lie end to end as UTF-8, where the garbage collector need not look. */
export class TextColumn {
  private readonly pages: Buffer[] = [];
  /** What is used of the last page. */
  private used = 0;
  private readonly page = new NumberColumn();
  private readonly start = new NumberColumn();
  private readonly end = new NumberColumn();
  /** Those that UTF-8 cannot hold. */
  private readonly illFormed = new Map<number, string>();

  get(index: number): string | undefined {
    const page = this.page.get(index);
    if (page === undefined) return this.illFormed.get(index);
    return this.pages[page].toString('utf8', this.start.get(index), this.end.get(index));
  }

  set(index: number, text: string | undefined): void {
    this.page.set(index, undefined);
    this.illFormed.delete(index);
    if (text === undefined) return;
    if (LONE_SURROGATE.test(text)) {
      this.illFormed.set(index, text);
      return;
    }
    const bytes = Buffer.byteLength(text);
    if (this.used + bytes > (this.pages.at(-1)?.length ?? -1)) {
      this.pages.push(Buffer.alloc(Math.max(bytes, PAGE_BYTES)));
      this.used = 0;
    }
    const page = this.pages.length - 1;
    this.page.set(index, page);
    this.start.set(index, this.used);
    this.used += this.pages[page].write(text, this.used);
    this.end.set(index, this.used);
  }
}
