// A graph a line, as `[NAME:] COLOURS VERTICES EDGES... [count=N]`.
import { messageOf } from '../../../core/errors.js';
import { exactly } from '../../../core/instance-set.js';
import type { Format } from '../../../core/reader.js';
import { eachLine } from '../../../sets/text.js';
import { formatGraph, parseGraph } from '../graph.js';
import { isComment } from './parts/lines.js';

/** Room for the one-line form of the largest graph. */
const MAX_LINE_LENGTH = 16_000_000;
/** Two numbers are a graph without edges only beside other graphs, or typed alone. Otherwise they are an edge. */
const TELLING = /^(?:[^:#\r\n]+:)?[ \t]*\d+[ \t]+\d+[ \t]+(?:\d+-\d+(?!\S)|count=)/m;
const TYPED_ALONE = /^\d+ \d+$/;

export const oneLine: Format = {
  name: 'one-line',
  about: 'a graph a line',

  async read(text, reading, { as }) {
    if (!as && !TELLING.test(text.opening) && !TYPED_ALONE.test(text.opening)) return 'unproved';
    const visit = (line: string, number: number): void => {
      if (line.trim() === '' || isComment(line.trim())) return;
      const [, name, rest] = /^(?:([^:]*):)?(.*)$/s.exec(line) ?? [];
      const [graph, count] = rest.trim().split(/\scount=(\d{1,15})$/);
      let input: string;
      try {
        input = formatGraph(parseGraph(graph));
      } catch (error) {
        reading.damaged(`${text.label}:${number}: ${messageOf(error)}`);
        return;
      }
      const known = count === undefined ? undefined : exactly(Number(count));
      reading.add({ input, name: name?.trim(), known, line: known && number });
    };
    await eachLine(text, reading, visit, MAX_LINE_LENGTH);
    return 'proved';
  },
};
