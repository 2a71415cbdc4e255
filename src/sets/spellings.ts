// Decoding turns every byte that is not UTF-8 into one and the same character, so different words can come out alike.
import { isUtf8 } from 'node:buffer';

const LOST = '\uFFFD';
/** In bytes and in decoded text alike. A word ends at an ASCII character, which decoding never changes. */
const WORD = /[\w\x80-\uFFFF]+/g;
const MAX_WORD_LENGTH = 1000;
const MAX_WORDS = 200_000;

/** Watches a file's bytes go by, and notes how its words that are not UTF-8 were spelled. */
export class Spellings {
  /** From a decoded word to its bytes, or to null if several spellings decode to it. */
  private readonly known = new Map<string, string | null>();

  async *watch(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let rest = Buffer.alloc(0);
    for await (const chunk of chunks) {
      const bytes = Buffer.concat([rest, chunk]);
      // The last word may go on in the next chunk.
      const tail = bytes.subarray(-MAX_WORD_LENGTH).toString('latin1');
      const end = bytes.length - (tail.split(/[^\w\x80-\xFF]/).at(-1) ?? '').length;
      this.note(bytes.subarray(0, end));
      rest = bytes.subarray(end);
      yield chunk;
    }
    this.note(rest);
  }

  /** Whether a piece of the decoded text stands for the same bytes wherever it comes. */
  isSure(piece: string): boolean {
    return (piece.match(WORD) ?? []).every((word) => !word.includes(LOST) || Boolean(this.known.get(word)));
  }

  private note(bytes: Buffer): void {
    if (isUtf8(bytes)) return;
    for (const spelling of new Set(bytes.toString('latin1').match(WORD))) {
      if (!/[\x80-\xFF]/.test(spelling)) continue;
      const word = Buffer.from(spelling, 'latin1').toString();
      const before = this.known.get(word);
      if (before === undefined && this.known.size < MAX_WORDS) this.known.set(word, spelling);
      else if (before && before !== spelling) this.known.set(word, null);
    }
  }
}
