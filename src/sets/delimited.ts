// The fields of a record of CSV, TSV or the like. It takes the browser's build of csv-parse, which needs no Buffer.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';

/** Quotes that only wrap a field, or none at all. */
const SIMPLE = /^(?:"[^"]*"|[^"]*)$/;

/** Trimmed and unquoted; undefined if the record ends inside a quoted field. */
export function fieldsOf(record: string, delimiter: string): string[] | undefined {
  // A call of the parser costs as much as splitting a hundred lines, so it gets only those with quotes in a field.
  if (!record.includes('"')) return record.split(delimiter).map((piece) => piece.trim());
  const pieces = piecesOf(record, delimiter).map((piece) => piece.trim());
  if (pieces.every((piece) => SIMPLE.test(piece))) {
    return pieces.map((piece) => (piece[0] === '"' ? piece.slice(1, -1).trim() : piece));
  }
  try {
    const [fields = []]: string[][] = parse(record, { delimiter, ltrim: true, relax_quotes: true });
    return fields.map((field) => field.trim());
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** Cuts a record at each delimiter that is outside quotes. */
function piecesOf(record: string, delimiter: string): string[] {
  const pieces = [''];
  for (const [at, part] of record.split(/("[^"]*")/).entries()) {
    const [first, ...others] = at % 2 === 1 ? [part] : part.split(delimiter);
    pieces[pieces.length - 1] += first;
    for (const other of others) pieces.push(other);
  }
  return pieces;
}
