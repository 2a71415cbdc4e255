// DIMACS: `c` comments, `p edge VERTICES EDGES` if you wish, and `e ONE OTHER` for each edge.

import { Misfit } from '../../../core/reader.js';
import { shorten, withCommas } from '../../../text/words.js';
import { MAX_VERTICES } from '../graph.js';
import { graphFormat } from './parts/graph-format.js';
import { type Line, linesOf, quoted } from './parts/lines.js';
import { Listing } from './parts/listing.js';
import type { Sizes } from './parts/numbering.js';
import { warnOfTitles } from './parts/sheet.js';

const P_LINE = /^\s*p[\s,;]+(?:([a-z]{2,})[\s,;]+)?(\d+)[\s,;]+(\d+)/i;
/** It may have a weight. */
const EDGE = /^\s*e[\s,;]+(-?\d+)[\s,;]+(-?\d+)(?:[\s,;]+-?[\d.]+)?[\s,;]*(?:\sc\s.*)?$/i;
/** Comments; the weights and positions of vertices; the parameters of a generator. */
const IGNORED = /^\s*(?:c|[ndvx][\s,;])/i;

export const dimacs = graphFormat({
  name: 'dimacs',
  about: 'a graph in DIMACS',
  extensions: ['.col', '.clq'],

  read({ text, content, warn }) {
    const opening = [...linesOf(text.opening)].filter((line) => !IGNORED.test(line.text));
    const isMostlyEdges = opening.filter((line) => EDGE.test(line.text)).length > opening.length / 2;
    // An opening of nothing but comments leaves it open.
    const isDimacs = isMostlyEdges || opening.some((line) => P_LINE.test(line.text));
    if (!isDimacs && opening.length > 0) throw new Misfit(undefined, 'it has neither a "p" line nor "e" lines');

    const listing = new Listing(true);
    const titles: Line[] = [];
    let sizes: Sizes | undefined;
    const misfit = ({ line }: Line, cause: string): Misfit => new Misfit(line, cause, isDimacs || sizes !== undefined);
    const inRange = (word: string, line: Line): string => {
      if (!sizes || (Number(word) >= 1 && Number(word) <= Number(sizes.vertices))) return word;
      throw misfit(line, `vertex ${shorten(word, 20)} is out of range: the vertices are 1 to ${sizes.vertices}`);
    };
    for (const line of linesOf(content)) {
      const edge = EDGE.exec(line.text);
      if (edge) {
        listing.edge(inRange(edge[1], line), inRange(edge[2], line), line.line);
      } else if (P_LINE.test(line.text)) {
        if (sizes) throw misfit(line, 'a second "p" line. Give each graph a file of its own');
        sizes = sizesIn(line);
      } else if (!IGNORED.test(line.text)) {
        const isTitle = isDimacs && !sizes && listing.length === 0 && !/^\s*(?:[pe]\b|[\d-])/i.test(line.text);
        if (!isTitle) throw misfit(line, `expected an edge such as "e 1 2", not ${quoted(line)}`);
        titles.push(line);
      }
    }
    warnOfTitles(titles, warn);
    return { fit: 'proved', listing, sizes };
  },
});

function sizesIn(line: Line): Sizes {
  const [, kind = 'edge', vertices, edges] = P_LINE.exec(line.text) ?? [];
  const broken = (cause: string): Misfit => new Misfit(line.line, cause, true);
  if (!/^(?:edges?|col|graph)$/i.test(kind)) {
    throw broken(`expected "p edge VERTICES EDGES": ${quoted(line)} heads another kind of DIMACS file, and no graph`);
  }
  if (Number(vertices) < 1 || Number(vertices) > MAX_VERTICES) {
    throw broken(`the number of vertices must be from 1 to ${withCommas(MAX_VERTICES)}, not ${vertices}`);
  }
  return { line: line.line, vertices: Number(vertices), edges: Number(edges) };
}
