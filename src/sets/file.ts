import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UsageError } from '../core/errors.js';
import type { Text } from '../core/reader.js';
import { causeOf } from '../system/files.js';
import { printable } from '../text/words.js';
import { Spellings } from './spellings.js';
import { OPENING_LENGTH } from './text.js';

const GZIP = /\.gz$/i;
/** Formats that are not plain text, by the way they open. */
const NOT_TEXT: [RegExp, string][] = [
  [/^PK.*\bxl\//s, 'an Excel workbook (xlsx). Save the sheet as CSV'],
  [/^PK.*opendocument\.spreadsheet/s, 'a spreadsheet (ods). Save the sheet as CSV'],
  [/^\{\\rtf/, 'rich text (RTF). Save it as plain text'],
  [/^%PDF-/, 'a PDF document. Copy its text into a plain file'],
];

/** What the set in a file is called. */
export function nameOf(path: string): string {
  return printable(parse(path.replace(GZIP, '')).name);
}

/** Lends `use` the text of a file, or of standard input for `-`, and closes it however much was read. */
export async function withText<T>(path: string, use: (text: Text) => Promise<T>): Promise<T> {
  const label = path === '-' ? 'standard input' : printable(path);
  const spellings = new Spellings();
  const chunks = decode(label, path, spellings);
  try {
    let opening = '';
    while (opening.length < OPENING_LENGTH) {
      const next = await chunks.next();
      if (next.done) break;
      opening += next.value;
    }
    refuseKnown(label, opening);
    async function* all(): AsyncGenerator<string> {
      yield opening;
      yield* chunks;
    }
    const extension = parse(path.replace(GZIP, '')).ext.toLowerCase();
    const isSure = (piece: string): boolean => spellings.isSure(piece);
    return await use({ label, extension, opening: opening.slice(0, OPENING_LENGTH), chunks: all(), isSure });
  } finally {
    await chunks.return();
  }
}

function refuseKnown(label: string, opening: string): void {
  const [, what] = NOT_TEXT.find(([signature]) => signature.test(opening)) ?? [];
  if (what) throw new UsageError(`${label} is ${what}.`);
}

async function* decode(label: string, path: string, spellings: Spellings): AsyncGenerator<string, void> {
  const { DecodeStream } = await import('encoding-sniffer');
  const bytes: Readable = path === '-' ? process.stdin : createReadStream(path);
  // Only a byte-order mark overrides an encoding that is given this way. Nothing in the text does.
  const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8' });
  try {
    // An error in any stream reaches the loop, so the callback has nothing to do.
    const unpacked = GZIP.test(path) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
    pipeline(spellings.watch(unpacked), decoder, () => {});
    for await (const chunk of decoder) {
      if (chunk.includes('\0')) {
        refuseKnown(label, chunk);
        throw new UsageError(`${label} is not a text file. Unpack it, or save it as CSV or plain text.`);
      }
      yield chunk;
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    // zlib's numbers for its errors are not the system's.
    const cause = /^Z_/.test((error as NodeJS.ErrnoException).code ?? '')
      ? 'it is not gzip, or it is damaged'
      : causeOf(error);
    throw new UsageError(`Cannot read ${label}: ${cause}.`);
  } finally {
    bytes.destroy();
  }
}
