// The lines of a DIMACS file, sorted into its header, its comments and its numbers.
import type { Warn } from '../../../core/errors.js';
import { Misfit, type Text } from '../../../core/reader.js';
import { eachLine, type Line, quoted } from '../../../sets/text.js';
import { plural, shorten } from '../../../text/words.js';
import { MAX_VARIABLES } from '../formula.js';

export interface CnfLines {
  header?: { variables: number; clauses: number };
  /** The lines of literals, with one space between two. */
  rows: string[];
  firstOpenLine?: number;
  /** The comments by which a model counter is told to count over some variables only, or with weights. */
  asks: Line[];
}

/** Words are parted also by a spreadsheet's separators and quotes, and by the mark with which DOS ended a file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that mark is one
const SEPARATORS = /[\s,;"\x1a]{2,}|[^\S ]|[,;"\x1a]/g;
const COMMENT = /^(?:[c#]|%.|\/\/)/i;
const COMMENT_AFTER = / (?:c\b|[#%]|\/\/).*/i;
const ASK = /^c (?:ind|p show|p weight) -?\d/;
const NO_LITERAL = /(?<!\S)(?!-?\d{1,9}(?!\S))\S+/;
/** Lines of DIMACS's relatives, whose formulas mean something else. */
const UNREAD: [RegExp, string][] = [
  [/^(?:x ?-?\d|p xnf)/i, 'XOR clauses are not read. Write each as ordinary clauses'],
  [/^[ae] \d/i, 'quantifiers (QDIMACS) are not read. Give a plain formula'],
  [/^(?:h -?\d|p wcnf)/i, 'weighted clauses (WCNF) are not read. Give a plain formula'],
];

export const isClosed = (row: string): boolean => row === '0' || row.endsWith(' 0');

export async function cnfLinesOf(source: Text, warn: Warn): Promise<CnfLines> {
  const found: CnfLines = { rows: [], asks: [] };
  const titles: Line[] = [];
  let hasEnded = false;
  const visit = (typed: string, line: number): void => {
    const words = typed.replace(SEPARATORS, ' ').trim();
    if (ASK.test(words)) found.asks.push({ line, text: words });
    if (words === '' || COMMENT.test(words)) return;
    const text = words.replace(COMMENT_AFTER, '');
    const hasBegun = found.header !== undefined || found.rows.length > 0;
    const [, unread] = UNREAD.find(([form]) => form.test(text)) ?? [];
    if (unread) throw new Misfit(line, unread);
    // SATLIB's files end with a line `%` and a line `0`.
    if (text === '%') hasEnded = found.rows.length > 0 || found.header?.clauses === 0;
    else if (hasEnded) {
      if (text !== '0') throw new Misfit(line, `${quoted({ line, text })} comes after the "%" that ends the formula`);
    } else if (/^p (?:cnf|\S+ \d)/i.test(text)) {
      if (found.header) throw new Misfit(line, 'a second "p" line. Give each formula a file of its own');
      if (hasBegun) throw new Misfit(line, 'the "p" line must come before the clauses. Start a comment with "c"');
      found.header = headerIn({ line, text });
    } else if (!hasBegun && /\p{L}/u.test(text)) titles.push({ line, text });
    else {
      const row = literalsIn({ line, text });
      found.rows.push(row);
      if (!isClosed(row)) found.firstOpenLine ??= line;
    }
  };
  await eachLine(source, { done: false }, visit, Infinity);
  if (!found.header && found.rows.length === 0)
    throw new Misfit(undefined, 'it has neither a "p cnf" line nor clauses');
  if (titles.length > 0) warn(`ignored ${plural(titles.length, 'line')} above the formula, from ${quoted(titles[0])}.`);
  return found;
}

function headerIn(line: Line): CnfLines['header'] {
  const [, variables, clauses] = /^p cnf (\d+) (\d+)(?: 0)?$/i.exec(line.text)?.map(Number) ?? [];
  if (variables === undefined) throw new Misfit(line.line, `expected "p cnf VARIABLES CLAUSES", not ${quoted(line)}`);
  checkLimit(variables, line.line);
  return { variables, clauses };
}

export function checkLimit(variables: number, line?: number): void {
  if (variables > MAX_VARIABLES) throw new Misfit(line, `it is past the limit of ${plural(MAX_VARIABLES, 'variable')}`);
}

/** Without a plus sign or zeros before a number, and with a plain minus sign. */
function literalsIn({ line, text }: Line): string {
  const row = text.replaceAll('−', '-').replace(/(?<!\S)(?:\+|-(?=0+\b)|(-?)(?=0\d))0*(?=\d)/g, '$1');
  const word = NO_LITERAL.exec(row)?.[0];
  if (word) throw new Misfit(line, `expected a literal such as 3 or -3, not "${shorten(word, 40)}"`);
  return row;
}
