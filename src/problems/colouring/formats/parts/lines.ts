// The lines of a text that hold something.
import type { Line } from '../../../../sets/text.js';

/** Its text is without its comment. */
export interface FilledLine extends Line {
  /** How many blank lines come between it and the one before. */
  blanks: number;
}

/** Also the fence of a block of Markdown, but not a spreadsheet's `#N/A` or `#REF!`, nor a quoted name. */
export const COMMENT = /^\s*(?:#(?!N\/A|[A-Z/0]+[!?])|%|\/\/|```|"(?:[#%]|\/\/)[^"]*"[\s,;"]*$)/;
/** A spreadsheet may have split a comment above the rows into fields. */
const SPLIT_COMMENT = /^"[#%]+\s+\p{L}/u;
/** A comment, or the attributes that NetworkX writes in braces after an edge. */
const TAIL = /\s(?:#|\/\/).*|(?<![\s:=])\s\{(?:['"].*)?\}\s*$/;
const INSIDE_QUOTES = /"[^"]*"|(?<!\w)'[^']*'/g;
/** In a row with delimiters, the `#` of `Room #1` or `Guest #` belongs to the name. */
const IN_A_NAME = /(?<=\p{L} )#(?=\d*\p{L}?\s*(?:[,;:\t#]|\/\/|$))/gu;
/** Also a spreadsheet's empty row, a rule, or a bracket of source code. */
const BLANK = /^[\s,;|"()[\]{}=*_+:-]*$/;

export function* linesOf(content: string): Generator<FilledLine, void> {
  const next = /([^\r\n]*)(?:\r{0,2}\n|\r|$)/y;
  for (let line = 1, blanks = 0, hasBegun = false; next.lastIndex < content.length; line++) {
    let text = (next.exec(content) as RegExpExecArray)[1];
    // Most lines of a large file have nothing to take off.
    if (!/^[\da-z][\w ,\t]*$/.test(text)) {
      if (COMMENT.test(text) || (!hasBegun && SPLIT_COMMENT.test(text))) continue;
      text = withoutTail(text.normalize('NFKC'));
      if (BLANK.test(text)) {
        blanks++;
        continue;
      }
    }
    yield { line, text, blanks };
    [blanks, hasBegun] = [0, true];
  }
}

function withoutTail(text: string): string {
  const masked = text.replace(INSIDE_QUOTES, (field) => field.replace(/[#/{]/g, '_'));
  return text.slice(0, TAIL.exec(/[,;:\t]/.test(text) ? masked.replace(IN_A_NAME, '_') : masked)?.index);
}

export function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}
