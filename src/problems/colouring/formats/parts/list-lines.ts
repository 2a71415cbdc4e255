// Lines that are a vertex and its neighbours: `A B C`, or with a mark, as in `A: B, C`, `A -> B C` or `'A': ['B', 'C'],`.

import { Misfit } from '../../../../core/reader.js';
import { rowsIn, rowsOf } from '../../../../sets/delimited.js';
import { type Line, quoted } from '../../../../sets/text.js';
import type { List } from './listing.js';

export interface Mark {
  pattern: RegExp;
  /** Whether only lists have it. The others may as well stand between the two ends of an edge. */
  isTelling: boolean;
}

const COLON = /:|=>?/;
const ARROW = /-{1,3}>|→/;
const OTHER_MARKS = [ARROW, /\s(?:--?|–)\s/, /;/, /\t/, /\|/, /,/];
/** `A,"B, C"`. */
const LIST_IN_A_FIELD = /^[^,:;]*,\s*"[^"]*,[^"]*",*$/;
/** `Hawaii: no neighbours`. */
const NO_LIST = /^\s*no (?:neighbou?rs?|borders?|edges?)\.?$/i;
const NO_NEIGHBOUR = /^(?:-|–|∅|none|null|n\/a|set\(\)?)$/i;
/** Between two entries of a dictionary that share a line. */
const NEXT_ENTRY = /(?<=[\])}]),(?=[^,:]+:)/;

/** The mark of most lines: a colon, or another that comes once in a line and has a list after it somewhere. */
export function markOf(opening: Line[]): Mark | undefined {
  const lines = opening.map(({ text }) => text.replace(/(?<![\s,;])[\s,;]+$/, ''));
  if (lines.filter((line) => COLON.test(line)).length >= lines.length / 2) return { pattern: COLON, isTelling: true };
  if (lines.some((line) => LIST_IN_A_FIELD.test(line))) return { pattern: /,/, isTelling: false };
  const pattern = OTHER_MARKS.find((mark) => {
    const parts = lines.map((line) => line.split(mark)).filter(({ length }) => length > 1);
    // Arrows may also lead from one neighbour to the next, as in a linked list.
    if (parts.length < lines.length / 2 || (mark !== ARROW && parts.some(({ length }) => length > 2))) return false;
    return parts.some(([, list, more]) => more !== undefined || /[\s,;]/.test(list.trim()));
  });
  return pattern && { pattern, isTelling: false };
}

export function listsOf(lines: Line[], mark?: Mark): List[] {
  if (mark) return markedListsOf(lines, mark.pattern);
  const lists = Array.from(rowsOf(lines), ({ line, fields }) => {
    const [vertex, ...neighbours] = fields.filter(Boolean);
    if (new Set(neighbours).size === neighbours.length) return { line, vertex, neighbours };
    throw new Misfit(undefined, `line ${line} has a vertex twice`);
  });
  const listed = new Set(lists.flatMap(({ neighbours }) => neighbours));
  const lone = lists.find(
    ({ vertex, neighbours }) => neighbours.length === 0 && /\s/.test(vertex) && !listed.has(vertex),
  );
  if (lone) throw new Misfit(lone.line, 'these words may be a note, one vertex or several');
  return lists;
}

/** Neighbours stand between commas or semicolons if any list has one, and otherwise between spaces. */
function markedListsOf(lines: Line[], pattern: RegExp): List[] {
  const entries = lines.flatMap((whole) =>
    whole.text.split(NEXT_ENTRY).map((text) => {
      const mark = pattern.exec(text);
      const vertex = unquoted(text.slice(0, mark?.index).replace(/^[\s{]+|(?<![\s,;])[\s,;]+$/g, ''));
      const list = mark ? unwrapped(text.slice(mark.index + mark[0].length)) : '';
      return { whole, vertex, isMarked: mark !== null, line: whole.line, text: list.replace(NO_LIST, '') };
    }),
  );
  const vertices = new Set(entries.map(({ vertex }) => vertex));
  // The first line may be a header.
  const isListed = (vertex: string): boolean => entries.some(({ text }) => text.includes(vertex));
  const hasLongNames = entries.some(
    ({ vertex, isMarked }, at) => isMarked && /\s/.test(vertex) && (at > 0 || isListed(vertex)),
  );
  const used = [',', ';', '\t'].find((one) => entries.some(({ text }) => text.includes(one)));

  return Array.from(rowsIn([...entries], used ?? (hasLongNames ? ',' : ' ')), ({ line, fields }, at): List => {
    const { whole, vertex, isMarked } = entries[at];
    // Several words with no mark are a vertex only if a list names them.
    const isName = isMarked || !/[\s,;]/.test(vertex) || isListed(vertex);
    const neighbours = fields
      .flatMap((field) => field.split(ARROW).map(unquoted))
      // A list may end as a sentence does.
      .map((name) =>
        name.endsWith('.') && !vertices.has(name) && vertices.has(name.slice(0, -1)) ? name.slice(0, -1) : name,
      )
      .filter((name) => name !== '' && (vertices.has(name) || !NO_NEIGHBOUR.test(name)));
    const areNames = fields.length > 0 && neighbours.every((name) => vertices.has(name) || !isCompound(name, vertices));
    if (vertex && isName && areNames) return { line, vertex, neighbours };
    throw new Misfit(line, `${quoted(whole)} is not a vertex and the bare names of its neighbours`);
  });
}

/** Not one name, but a vertex with its weight, such as `B(3)` or `B 3`, or two vertices with no comma between them. */
function isCompound(name: string, vertices: Set<string>): boolean {
  const words = name.split(/[\s/-]+/);
  const isWeighted = vertices.has(words[0]) && /^[\d.]+$/.test(words[1] ?? '');
  const isTwo = /\s/.test(name) && words.every((word) => vertices.has(word) || word === 'and');
  return isWeighted || isTwo || /[:=\n]|\(\d|^[[({]|^[^(]*[\])}]$/.test(name);
}

/** Without the brackets or the quotes around a whole list. */
function unwrapped(list: string): string {
  const bare = list.replace(/^[\s[({]+|(?<![\s,;])[\s,;]+$/g, '');
  const inner = /^\s*[[({]/.test(list) ? bare.replace(/(?<![\s,\])}])[\s,\])}]+$/, '') : bare;
  return /^\s*"[^"]*"[\s,;]*$/.test(list) ? inner.slice(1, -1) : inner;
}

function unquoted(name: string): string {
  return name.trim().replace(/^(["'])(.*)\1$/, '$2');
}
