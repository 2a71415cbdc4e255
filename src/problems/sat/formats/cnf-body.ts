// The lines of a DIMACS file, before its header and its clauses are set against each other.
import type { Warn } from '../../../core/errors.js';
import { Misfit, type Text } from '../../../core/reader.js';
import { eachLine } from '../../../sets/text.js';
import { plural, shorten } from '../../../text/words.js';
import { MAX_VARIABLES } from '../formula.js';

/** Stands among the numbers where a line ends without a 0. No literal is this large. */
export const OPEN_END = MAX_VARIABLES + 1;

const HEADER = /^p cnf (\d+) (\d+)(?: 0)?$/i;
const COMMENT = /^(?:[c#]|%.|\/\/)/i;
const STARTS_COMMENT = /^(?:c$|[#%]|\/\/)/i;
/** Words are parted also by a spreadsheet's separators and quotes, and by the mark with which DOS ended a file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that mark is one
const WORD = /[^\s,;"\x1a]+/g;
/** Enough to tell what kind of line it is. */
const OPENING_WORDS = 8;

export const broken = (line: number | undefined, cause: string): Misfit => new Misfit(line, cause, true);
const quoted = (text: string): string => `"${shorten(text, 40)}"`;

/** One by one, since a line may hold millions. They end where a comment starts. */
function* wordsOf(line: string): Generator<string> {
  for (let from = 0; ; ) {
    WORD.lastIndex = from;
    const word = WORD.exec(line)?.[0];
    if (word === undefined || (from > 0 && STARTS_COMMENT.test(word))) return;
    from = WORD.lastIndex;
    yield word;
  }
}

function openingOf(line: string): string {
  const words: string[] = [];
  for (const word of wordsOf(line)) if (words.push(word) === OPENING_WORDS) break;
  return words.join(' ');
}

export class Body {
  header?: { variables: number; clauses: number };
  zeros = 0;
  highestVariable = 0;
  /** The lines that have numbers and do not end with a 0. */
  openLines = 0;
  firstOpenLine?: number;
  /** Whether some line is just a 0. */
  hasLoneZero = false;
  private store = new Int32Array(1024);
  private length = 0;

  static async of(text: Text, warn: Warn): Promise<Body> {
    const body = new Body();
    const titles: string[] = [];
    let hasEnded = false;
    const visit = (raw: string, line: number): void => {
      const opening = openingOf(raw);
      if (opening === '' || COMMENT.test(opening)) return;
      // SATLIB's files end with a line `%` and a line `0`.
      if (opening === '%') hasEnded = body.length > 0 || body.header?.clauses === 0;
      else if (hasEnded) {
        if (opening !== '0') throw broken(line, `${quoted(opening)} comes after the "%" that ends the formula`);
      } else if (/^p (?:w?cnf|\S+ \d)/i.test(opening)) body.addHeader(opening, line);
      else if (!body.header && body.length === 0 && /\p{L}/u.test(opening)) titles.push(opening);
      else body.addNumbers(raw, line);
    };
    await eachLine(text, { done: false }, visit, Infinity);
    if (!body.header && body.length === 0) throw broken(undefined, 'it has neither a "p cnf" line nor clauses');
    if (titles.length > 0)
      warn(`ignored ${plural(titles.length, 'line')} above the formula, from ${quoted(titles[0])}.`);
    return body;
  }

  /** Literals, zeros and open ends, in order. */
  get numbers(): Int32Array {
    return this.store.subarray(0, this.length);
  }

  private addHeader(text: string, line: number): void {
    if (this.header) throw broken(line, 'a second "p" line. Give each formula a file of its own');
    if (this.length > 0) throw broken(line, 'the "p" line must come before the clauses. Start a comment with "c"');
    const [, variables, clauses] = HEADER.exec(text)?.map(Number) ?? [];
    if (variables === undefined) throw broken(line, `expected "p cnf VARIABLES CLAUSES", not ${quoted(text)}`);
    checkLimit(variables, line);
    this.header = { variables, clauses };
  }

  private addNumbers(text: string, line: number): void {
    const start = this.length;
    for (const word of wordsOf(text)) {
      if (!/^[-+−]?\d+$/.test(word)) throw broken(line, `expected a literal such as 3 or -3, not ${quoted(word)}`);
      const literal = Number(word.replace('−', '-'));
      checkLimit(Math.abs(literal), line);
      this.highestVariable = Math.max(this.highestVariable, Math.abs(literal));
      if (literal === 0) this.zeros++;
      this.push(literal);
    }
    if (this.store[this.length - 1] === 0) this.hasLoneZero ||= this.length === start + 1;
    else {
      this.openLines++;
      this.firstOpenLine ??= line;
      this.push(OPEN_END);
    }
  }

  private push(number: number): void {
    if (this.length === this.store.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.store);
      this.store = larger;
    }
    this.store[this.length++] = number;
  }
}

function checkLimit(variable: number, line: number): void {
  if (variable > MAX_VARIABLES) throw broken(line, `it is past the limit of ${plural(MAX_VARIABLES, 'variable')}`);
}
