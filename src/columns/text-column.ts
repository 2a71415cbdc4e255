import { NumberColumn } from './number-column.js';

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
