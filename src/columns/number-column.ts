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
