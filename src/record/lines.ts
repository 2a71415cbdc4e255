// A record's lines, as bytes, since resuming must know where the last whole one ends.
import { createReadStream } from 'node:fs';

const NEWLINE = 0x0a;
const BLANKS = [...Buffer.from(' \t\r')];

export interface Line {
  /** From 1. */
  number: number;
  /** Without its newline. */
  bytes: Buffer;
}

/** The lines that end in a newline. */
export async function* wholeLines(file: string): AsyncGenerator<Line> {
  let number = 0;
  let pending: Buffer[] = [];
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield { number: ++number, bytes: Buffer.concat([...pending, chunk.subarray(start, end)]) };
      pending = [];
      start = end + 1;
    }
    pending.push(chunk.subarray(start));
  }
}

export function isBlank({ bytes }: Line): boolean {
  return bytes.every((byte) => BLANKS.includes(byte));
}
