// What a table's header says of its columns. JSON's keys go by the same names.
import { BAD_QUOTE, fieldsOf, type Row } from '../../../../sets/delimited.js';
import type { Finding } from './findings.js';
import { isPencilled } from './pencil-marks.js';
import { shapeOf } from './rows.js';
import { type Cells, type Hints, isFull } from './symbols.js';
import { isLongWord } from './words.js';

const ROLES = {
  puzzle: /^(?:sudoku)?(?:puzzle|quiz|quizze|question|problem|board|grid|sudoku|input|mission|unsolved)s?(?:string)?$/,
  count: /^(?:(?:n|no|num|number|total)(?:of)?solutions?|solutions?(?:count|number)|count)$/,
  // A short number under this name is a count.
  solution: /^(?:solutions?|answers?|solved)(?:grid|board|puzzle|string)?$/,
  name: /^(?:puzzle)?(?:name|title)$/,
  id: /^(?:puzzle)?id$/,
};
export type Role = keyof typeof ROLES;

export function roleOf(heading: string): Role | undefined {
  const word = heading.toLowerCase().replace(/[^a-z]/g, '');
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(word));
}

/** The value, if it is meant as a count. Under `solutions` it may be a grid, which has 16 cells or more. */
export function countIn(value: string, heading: string): string | undefined {
  const isCount = roleOf(heading) === 'count' || (/^\W*solutions\W*$/i.test(heading) && value.length < 16);
  return isCount && value !== '' ? value : undefined;
}

/** What a spreadsheet makes of a puzzle that has zeros for blanks. */
export const ROUNDED = /\b\d(?:[.,]\d+)?E\+(?:1[2-9]|[2-9]\d)\b/i;
export const ROUNDED_CAUSE = 'a spreadsheet has rounded this puzzle as a number. Import its column as text';

export class Columns {
  private readonly roles: (Role | undefined)[];
  /** Known from the first row that holds a puzzle. */
  private puzzleColumn = -1;
  private readonly headings: string[];

  private constructor(
    header: string,
    readonly delimiter: string,
    private readonly hints: Hints,
  ) {
    this.headings = fieldsOf(header, delimiter);
    this.roles = this.headings.map(roleOf);
  }

  /** The columns that this line heads, if it has several fields and names one that we know. */
  static headedBy(line: string, hints: Hints): Columns | undefined {
    return [',', ';', '\t', '|']
      .filter((delimiter) => line.includes(delimiter))
      .map((delimiter) => new Columns(line, delimiter, hints))
      .find(({ roles }) => roles.some(Boolean));
  }

  /** Undefined if it is no row of this table. */
  read({ fields, line: place }: Row): Finding | undefined {
    const { roles, headings } = this;
    if (this.puzzleColumn < 0) this.puzzleColumn = this.findPuzzleColumn(fields);
    if (this.puzzleColumn < 0) return undefined;
    if (fields.length === 0) return { place, cause: BAD_QUOTE };

    const text = fields[this.puzzleColumn] ?? '';
    const cells = cellsIn(text);
    if (cells === undefined) {
      const isRow =
        fields.filter((field) => /[\p{L}\d]/u.test(field)).length > 1 && text !== headings[this.puzzleColumn];
      if (ROUNDED.test(text)) return { place, cause: ROUNDED_CAUSE };
      if (!(isRow || fields.some(isLongWord))) return undefined;
      return { place, cause: `no puzzle in the column "${headings[this.puzzleColumn]}"` };
    }

    let name: string | undefined;
    let count: string | undefined;
    let solution: Cells | undefined;
    for (let column = 0; column < roles.length; column++) {
      const value = fields[column];
      const role = roles[column];
      if (!value || column === this.puzzleColumn) continue;
      if (role === 'name' || (role === 'id' && name === undefined)) name = value;
      else if (value.length >= 16 && role === 'solution')
        solution = value.length === cells.length ? value : cellsIn(value);
      else if (role === 'count' || role === 'solution') count ??= countIn(value, headings[column]);
    }
    return { place, cells, name, count, solution };
  }

  private findPuzzleColumn(fields: string[]): number {
    const columns = fields.flatMap((field, column) => {
      const cells = cellsIn(field);
      const role = this.roles[column];
      if (cells === undefined || cells.length < 16 || (role !== undefined && role !== 'puzzle' && role !== 'id'))
        return [];
      const rank = role === 'puzzle' ? 0 : isFull(cells, this.hints) ? 3 : isLongWord(field) ? 1 : 2;
      return role === 'id' && rank > 1 ? [] : [{ column, rank }];
    });
    const best = columns.sort((one, other) => one.rank - other.rank)[0];
    // A title such as `Sudoku, hard` can pass for a header, but the lines under it have no fields.
    if (best && best.column < this.headings.length && fields.length > 1) return best.column;
    // The first row may be the damaged one.
    const isRow =
      fields.length >= this.headings.length && fields.some((field) => isLongWord(field) || ROUNDED.test(field));
    return isRow ? this.roles.indexOf('puzzle') : -1;
  }
}

/** The cells of a field that is meant as a grid. */
function cellsIn(field: string): Cells | undefined {
  if (field.length >= 16 && !/[^\d.]/.test(field)) return field;
  if (ROUNDED.test(field)) return undefined;
  // `="0012"` and `'0012` are how spreadsheets keep a number as text.
  const word = field.replace(/^[='"`]+|["'`]+$/g, '');
  if (isLongWord(word) && /^[^\s,;|/]+$/.test(word)) return word;
  if (isPencilled(word)) return word;
  const shape = shapeOf(word.replace(/^[-+| ]*\+[-+| ]*$/gm, ''));
  if (typeof shape === 'string' || shape.mayBeRule) return undefined;
  return shape.cells.length >= 12 && !shape.uneven ? shape.cells : undefined;
}
