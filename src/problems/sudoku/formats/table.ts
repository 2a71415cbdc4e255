// A table in CSV, TSV or Markdown: a header that names its columns, and then a puzzle in every row.
import { type Format, Misfit } from '../../../core/reader.js';
import { BATCH, rowsIn } from '../../../sets/delimited.js';
import { eachLine, type Line } from '../../../sets/text.js';
import { Columns } from './parts/columns.js';
import { Collector } from './parts/findings.js';
import { shapeOf } from './parts/rows.js';
import { puzzleWords } from './parts/words.js';

const MAX_TITLE_LINES = 100;
const COMMENT = /^\s*(?:#(?!\d)|\/\/)/;
/** A spreadsheet's last row. */
const TOTALS = /^"?(?:grand )?(?:total|sum|average)"?[,;\t]/i;

export const table: Format = {
  name: 'table',
  about: 'a table of puzzles with a header',

  async read(text, reading, options) {
    const collector = new Collector(text.label, reading, options);
    let columns: Columns | undefined;
    let titles = 0;
    let hasBadQuote = false;
    const waiting: Line[] = [];

    const readOther = ({ text, line: place }: Line): void => {
      const shape = shapeOf(text);
      if (shape === 'gap' || (shape !== 'text' && shape.mayBeRule)) return;
      const holdsCells = (shape !== 'text' && !shape.mayBeText) || puzzleWords(text).length > 0;
      if (collector.isEmpty && (holdsCells || ++titles > MAX_TITLE_LINES)) {
        throw new Misfit(undefined, 'no header such as "puzzle,solution" names the column of the puzzles');
      }
      // After an open quote, such lines are the rest of its field.
      if (holdsCells && !hasBadQuote) throw new Misfit(place, 'this line is no row of the table above it');
      const headed = Columns.headedBy(text, options);
      if (headed) columns = headed;
      else collector.take({ place, ignored: text });
    };
    const readWaiting = (hasMore: boolean): void => {
      for (const row of rowsIn(waiting, columns?.delimiter ?? ',', hasMore && columns !== undefined)) {
        if (reading.done) return;
        hasBadQuote ||= row.fields.length === 0;
        const finding = TOTALS.test(row.text) ? { place: row.line, ignored: row.text } : columns?.read(row);
        if (finding) collector.take(finding);
        else readOther(row);
      }
    };

    await eachLine(text, reading, (typed, line) => {
      if (!COMMENT.test(typed)) waiting.push({ line, text: typed.replaceAll('…', '...') });
      // Until the first puzzle, any line may be the header, and bring another delimiter.
      if (waiting.length >= (collector.isEmpty ? 1 : BATCH)) readWaiting(true);
    });
    readWaiting(false);
    return collector.end();
  },
};
