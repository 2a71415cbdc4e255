// The two ways in which knapsacks are written down.
import { type Format, Misfit } from '../../core/reader.js';
import { type Row, rowsOf } from '../../sets/delimited.js';
import { lineFormat } from '../../sets/line-format.js';
import { eachLine, type Line, quoted } from '../../sets/text.js';
import { plural } from '../../text/words.js';
import { namesBothColumns, readItemFile } from './item-file.js';
import { MAX_ITEMS, parseKnapsack } from './knapsack.js';

/** Room for the one-line form of the largest knapsack. */
const MAX_LINE_LENGTH = 4_000_000;
const COMMENT = /(?:^|\s)(?:#|%|\/\/|```)(.*)/;

const items: Format = {
  name: 'items',
  about: 'a knapsack with an item a line',
  isWhole: true,
  async read(text, reading) {
    const lines: Line[] = [];
    let commented: Row | undefined;
    const visit = (content: string, line: number): void => {
      const [bare, comment = ''] = content.split(COMMENT);
      const header = { line, text: comment, fields: comment.match(/\p{L}+/gu) ?? [] };
      if (header.fields.length === 2 && namesBothColumns(header)) commented ??= header;
      // An item and its part of the solution may have a line each.
      if (/[\p{L}\d]/u.test(bare) && lines.push({ line, text: bare }) > 3 * MAX_ITEMS) {
        throw new Misfit(undefined, `it has more than the limit of ${plural(MAX_ITEMS, 'item')}`);
      }
    };
    await eachLine(text, reading, visit, Infinity);
    const rows = Array.from(rowsOf(lines), (row) => ({
      ...row,
      fields: row.fields.flatMap((field) => field.match(/\S+/g) ?? []),
    }));
    const { instance, title, isLikeGraph } = readItemFile(rows, commented);
    if (title) reading.warn(`${text.label}:${title.line}: ${quoted(title)} is taken as a title, and ignored.`);
    reading.add(instance);
    return !isLikeGraph;
  },
};

const oneLine: Format = {
  ...lineFormat({ parse: parseKnapsack }, MAX_LINE_LENGTH),
  about: 'a knapsack a line',
  hasSignature({ opening }) {
    const [first = '', second = ''] = opening.match(/^[ \t]*[^\s#].*/gm) ?? [];
    // Lines that count up from 0 or 1 are vertices, with weights on their neighbours.
    const isCounted = Number.parseInt(first, 10) <= 1 && Number.parseInt(second, 10) === Number.parseInt(first, 10) + 1;
    return /^\s*[\d.]+\s+[\d.]+:\d/.test(first) && !isCounted;
  },
};

export const FORMATS: Format[] = [items, oneLine];
