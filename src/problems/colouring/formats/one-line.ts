// A graph a line, as `[NAME:] COLOURS VERTICES EDGES... [count=N]`.
import { exactly } from '../../../core/instance-set.js';
import type { Format, ReadInstance } from '../../../core/reader.js';
import { readEachLine } from '../../../sets/line-format.js';
import { formatGraph, parseGraph } from '../graph.js';
import { COMMENT } from './parts/lines.js';

/** Room for the one-line form of the largest graph. */
const MAX_LINE_LENGTH = 16_000_000;
/** Three groups of three may be a puzzle's row, with dashes for blanks. */
const TELLING = /^(?:[^:#\r\n]+:)?[ \t]*(?!\S{3} \S{3} \S{3}\s*$)\d{1,3}[ \t]+\d+[ \t]+(?:\d+-\d+(?!\S)|count=)/m;
/** Two numbers are a graph without edges only beside other graphs, or typed alone. Otherwise they are an edge. */
const TYPED_ALONE = /^\d+ \d+$/;

export const oneLine: Format = {
  name: 'one-line',
  about: 'a graph a line',
  hasSignature: ({ opening }) => TELLING.test(opening) || TYPED_ALONE.test(opening),
  read: (text, reading) => readEachLine(text, reading, instanceOf, MAX_LINE_LENGTH),
};

function instanceOf(input: string, line: number): ReadInstance | undefined {
  if (COMMENT.test(input)) return undefined;
  const [, name, rest] = /^(?:([^:]*):)?(.*)$/s.exec(input) ?? [];
  const [graph, count] = rest.trim().split(/\scount=(\d{1,15})$/);
  const known = count === undefined ? undefined : exactly(Number(count));
  return { input: formatGraph(parseGraph(graph)), name: name?.trim(), known, line: known && line };
}
