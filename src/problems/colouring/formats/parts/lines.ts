// The lines of a text that hold something.
import { shorten } from '../../../../text/words.js';

export interface Line {
  /** From 1. */
  line: number;
  /** Without its comment. */
  text: string;
  /** How many blank lines come between it and the one before. */
  blanks: number;
}

/** A comment, or the attributes that NetworkX writes in braces after an edge. */
const TAIL = /\s(?:#|\/\/).*|(?<![\s:=])\s\{(?:['"].*)?\}\s*$/;
/** In a row with delimiters, the `#` of `Room #1` belongs to the name. */
const NUMBERED_NAME = /(?<=\p{L} )#(?=\d+\p{L}?["']?\s*(?:[,;:\t#]|\/\/|$))/gu;
/** Also a spreadsheet's empty row, a rule, or a bracket of source code. */
const BLANK = /^[\s,;|"()[\]{}=*_+:-]*$/;

/** Also the fence of a block of Markdown, but not a spreadsheet's `#N/A` or `#REF!`. */
export function isComment(line: string): boolean {
  return /^"?(#(?!N\/A|[A-Z/0]+[!?])|%|\/\/|```)/.test(line);
}

export function* linesOf(content: string): Generator<Line, void> {
  const next = /([^\r\n]*)(?:\r{0,2}\n|\r|$)/y;
  for (let line = 1, blanks = 0; next.lastIndex < content.length; line++) {
    let text = (next.exec(content) as RegExpExecArray)[1];
    // Most lines of a large file have nothing to take off.
    if (!/^[\da-z][\w ,\t]*$/.test(text)) {
      if (isComment(text.trim())) continue;
      text = withoutTail(text.normalize('NFKC'));
      if (BLANK.test(text)) {
        blanks++;
        continue;
      }
    }
    yield { line, text, blanks };
    blanks = 0;
  }
}

function withoutTail(text: string): string {
  const masked = text.includes('#') && /[,;:\t]/.test(text) ? text.replace(NUMBERED_NAME, '_') : text;
  return text.slice(0, TAIL.exec(masked)?.index);
}

export function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

export function quoted({ text }: Line): string {
  return `"${shorten(text.trim().replace(/\s+/g, ' '), 40)}"`;
}
