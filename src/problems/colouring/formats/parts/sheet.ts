// A text as its headings and its body, for the formats that have no syntax of their own for headings.

import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import { isNumber } from '../../../../sets/delimited.js';
import { type Line, quoted } from '../../../../sets/text.js';
import type { Source } from './graph-format.js';
import { type FilledLine, firstOf, linesOf } from './lines.js';
import type { Sizes } from './numbering.js';
import { refusePairsAsVertices } from './pairs.js';

export interface Sheet {
  /** What headings such as `VERTICES = 6` say. */
  sizes: Sizes;
  /** The other lines above the body. The last may head its columns. */
  titles: Line[];
  /** The first few lines of the body. There is at least one. */
  opening: Line[];
  body(): Iterable<FilledLine>;
}

const OPENING_LINES = 16;

/** For each size: as in `6 vertices`, and as in `VERTICES = 6`, `The number of nodes is 6` or `n = 6`. */
const SIZES = {
  vertices: sizePatterns('vertices|nodes', 'vertex.?count|node.?count|dimension|order', 'n|v'),
  edges: sizePatterns('edges|arcs|links', 'edge.?count', 'm|e'),
};
/** Source code's `edges = [` or `array([`, with or without data after it. */
const ASSIGNMENT = /^(?:[^=,"']{1,60}=\s*(?:[\w.]+\()?|[\w.]+\((?=\[))(?=[[{(])/;
/** The one comment that is read. */
const SNAP = /^# Nodes: (\d+) Edges: (\d+)/m;

export function sheetOf({ text, content }: Source): Sheet {
  const first = firstOf(linesOf(content), OPENING_LINES);
  if (text.extension === '.dzn' || first.some((line) => /=\s*(?:\[\s*\||array\dd\()/.test(line.text))) {
    throw new Misfit(
      undefined,
      "MiniZinc's data are not read as a graph. Keep only the matrix's rows, or the edges",
      true,
    );
  }
  const [, vertices, edges] = SNAP.exec(text.opening)?.map(Number) ?? [];
  const sizes: Sizes = { vertices, edges };
  const titles: Line[] = [];
  let start = 0;
  for (; start < first.length; start++) {
    const line = first[start];
    const said = sizesIn(line);
    if (said) Object.assign(sizes, said);
    else if (isTitle(line, first.slice(start + 1))) titles.push(line);
    else break;
  }
  if (start === first.length) throw new Misfit(first[0]?.line, 'nothing here is a vertex or an edge');

  function* body(): Generator<FilledLine> {
    for (const line of linesOf(content)) {
      if (line.line > first[start].line) yield line;
      else if (line.line === first[start].line) yield { ...line, text: line.text.replace(ASSIGNMENT, '') };
    }
  }
  const opening = firstOf(body(), OPENING_LINES);
  refusePairsAsVertices(opening);
  return { sizes, titles, opening, body };
}

/** Some programs end each list of neighbours with a 0 or a -1, which would pass for a weight or for a vertex. */
export function refuseEndMarks(rows: { line?: number; fields: string[] }[]): void {
  const mark = rows[0]?.fields.at(-1) === '-1' ? '-1' : '0';
  const isMarked = rows.every(({ fields }) => fields.at(-1) === mark && (fields[0] !== '0' || fields.length === 1));
  if (rows.length < 2 || !isMarked || !rows.some(({ fields }) => fields.filter(isNumber).length > 2)) return;
  const wayOut =
    'If it ends a list of neighbours, write each list as "VERTEX: NEIGHBOURS" without it. If it is a weight, remove it';
  throw new Misfit(rows[0].line, `each line ends in ${mark}. ${wayOut}`, true);
}

export function warnOfTitles(titles: Line[], warn: Warn): void {
  for (const title of titles) warn(`line ${title.line} is taken as a heading: ${quoted(title)}.`);
}

/** A line that gives sizes and holds no other number. */
function sizesIn({ line, text }: Line): Sizes | undefined {
  const [before, after] = [0, 1].map((form) => {
    const [vertices, edges] = [SIZES.vertices, SIZES.edges].map((forms) => forms[form].exec(text)?.[1]);
    return { ...(vertices && { vertices: Number(vertices), line }), ...(edges && { edges: Number(edges) }) };
  });
  const numbers = text.match(/\b\d+\b/g)?.length;
  return [after, before].find(({ vertices, edges }) => [vertices, edges].filter(Number.isFinite).length === numbers);
}

function sizePatterns(nouns: string, otherWords: string, letters: string): RegExp[] {
  const word = `(?:n|num)?(?:${nouns}|${otherWords})(?:.?count| is)?["\\s]*[\\s:=,;]`;
  const letter = `(?:${letters})\\|?\\s*[:=]`;
  return [`\\b(\\d+) (?:${nouns})\\b`, `(?<![a-z])(?:${word}|${letter})["\\s]*(\\d+)(?!\\w)`].map(
    (source) => new RegExp(source, 'i'),
  );
}

function isTitle({ text }: Line, below: FilledLine[]): boolean {
  if (!/\p{L}/u.test(text) || below.length === 0) return false;
  if (ASSIGNMENT.test(text)) return /^[\s[{(]*$/.test(text.replace(ASSIGNMENT, ''));
  const numeric = below.slice(0, 7).find((line) => wordsOf(line.text).slice(0, 2).every(isNumber));
  return numeric ? isTitleOverNumbers(text, numeric.text) : isTitleOverNames(text, below);
}

/** Words are a title, unless they have the shape of the rows and a number among them: that is a row gone wrong. */
function isTitleOverNumbers(text: string, row: string): boolean {
  const words = wordsOf(text);
  const hasShape = words.length === wordsOf(row).length && text.includes(':') === row.includes(':');
  const [fields, others] = [text, row].map((line) => line.split(/[,;\t]/));
  if (hasShape && words.slice(0, 2).some(isNumber)) return false;
  if (fields.length === others.length && fields.slice(1).some(isNumber)) return false;
  return !isNumber(words[0]) || words.filter(isNumber).length < words.length / 2;
}

/** Most words of a title are no vertices, and it lacks the mark that the rows have, or stands apart and is no edge. */
function isTitleOverNames(text: string, below: FilledLine[]): boolean {
  const words = wordsOf(text);
  const names = new Set(below.flatMap((line) => wordsOf(line.text)));
  if (words.filter((word) => names.has(word)).length >= words.length / 2) return false;
  const hasMark = (line: string): boolean => /[:\t;|,]/.test(line);
  const areMarked = below.filter((line) => hasMark(line.text)).length > below.length / 2;
  if (areMarked && !hasMark(text.replace(/(?<![\s,;])[\s,;]+$/, ''))) return true;
  const standsApart = below[0].blanks > 0 && below.some(({ blanks }) => blanks === 0);
  return standsApart && (words.length !== 2 || text.includes(':'));
}

function wordsOf(text: string): string[] {
  return text.split(/(?:[\s,;:|"'()[\]{}→–]|-{1,3}>|=>|(?<=[\d\s])-+)+/).filter(Boolean);
}
