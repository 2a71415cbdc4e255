// A table in CSV, TSV or Markdown: a header that names its columns, and then a puzzle in every row.
import { type Format, Misfit } from '../../../core/reader.js';
import { eachLine } from '../../../sets/text.js';
import { Columns } from './parts/columns.js';
import { Collector } from './parts/findings.js';
import { shapeOf } from './parts/rows.js';
import { puzzleWords } from './parts/words.js';

const MAX_TITLE_LINES = 100;
const MAX_FIELD_LINES = 100;
const COMMENT = /^\s*(?:#(?!\d)|\/\/)/;
/** A spreadsheet's last row. */
const TOTALS = /^"?(?:grand )?(?:total|sum|average)"?[,;\t]/i;
const NEVER_CLOSED = 'a quote is opened and never closed';

export const table: Format = {
  name: 'table',
  about: 'a table of puzzles with a header',

  async read(text, reading, options) {
    const collector = new Collector(text.label, reading, options);
    let columns: Columns | undefined;
    let titles = 0;
    /** A row whose quoted field goes on in the next line. */
    let open: { record: string; place: number } | undefined;

    const readOther = (line: string, place: number): void => {
      const shape = shapeOf(line);
      if (shape === 'gap' || (shape !== 'text' && shape.mayBeRule)) return;
      const holdsCells = (shape !== 'text' && !shape.mayBeText) || puzzleWords(line).length > 0;
      if (collector.isEmpty && (holdsCells || ++titles > MAX_TITLE_LINES)) {
        throw new Misfit(undefined, 'no header such as "puzzle,solution" names the column of the puzzles');
      }
      if (holdsCells) throw new Misfit(place, 'this line is no row of the table above it');
      const headed = Columns.headedBy(line, options);
      if (headed) columns = headed;
      else collector.take({ place, ignored: line });
    };

    await eachLine(text, reading, (typed, number) => {
      const line = typed.includes('…') ? typed.replaceAll('…', '...') : typed;
      if (!open && COMMENT.test(line)) return;
      const { record, place } = open ? { ...open, record: `${open.record}\n${line}` } : { record: line, place: number };
      open = undefined;
      const finding = TOTALS.test(record) ? { place, ignored: record } : columns?.read(record, place);
      if (finding === undefined) readOther(record, place);
      else if (finding !== 'open') collector.take(finding);
      else if (number - place < MAX_FIELD_LINES) open = { record, place };
      else collector.take({ place, cause: NEVER_CLOSED });
    });
    if (open && !collector.isEmpty) collector.take({ place: open.place, cause: NEVER_CLOSED });
    collector.end();
    return 'proved';
  },
};
