// DIMACS: `c` comments, `p edge VERTICES EDGES` if you wish, and `e ONE OTHER` for each edge.
import { Misfit } from '../../../core/reader.js';
import { type Line, quoted } from '../../../sets/text.js';
import { shorten, withCommas } from '../../../text/words.js';
import { MAX_VERTICES } from '../graph.js';
import { graphFormat } from './parts/graph-format.js';
import { firstOf, linesOf } from './parts/lines.js';
import { Listing } from './parts/listing.js';
import type { Sizes } from './parts/numbering.js';
import { warnOfTitles } from './parts/sheet.js';

const P_LINE = /^\s*p[\s,;]+(?:([a-z]{2,})[\s,;]+)?(\d+)[\s,;]+(\d+)(?:[\s,;]+\d+)?[\s,;]*(?:\sc\s.*)?$/i;
/** It may have a weight. */
const EDGE = /^\s*e[\s,;]+(-?\d+)[\s,;]+(-?\d+)(?:[\s,;]+-?[\d.]+)?[\s,;]*(?:\sc\s.*)?$/i;
/** Comments; the weights and positions of vertices; the parameters of a generator. */
const IGNORED = /^\s*(?:c|[ndvx][\s,;])/i;

export const dimacs = graphFormat({
  name: 'dimacs',
  about: 'a graph in DIMACS',

  hasSignature({ opening }) {
    const lines = firstOf(linesOf(opening), 1000).filter(({ text }) => !IGNORED.test(text));
    const pLine = lines.find(({ text }) => P_LINE.test(text));
    // Among other names, `p` is one too.
    if (pLine && /^\s*p\W+[a-z]/i.test(pLine.text)) return !/cnf/i.test(pLine.text);
    return lines.filter(({ text }) => EDGE.test(text) || P_LINE.test(text)).length > lines.length / 2;
  },

  read({ content, warn }) {
    const listing = new Listing();
    const titles: Line[] = [];
    let sizes: Sizes | undefined;
    const inRange = (word: string, line: number): string => {
      if (!sizes || (Number(word) >= 1 && Number(word) <= Number(sizes.vertices))) return word;
      throw new Misfit(line, `vertex ${shorten(word, 20)} is out of range: the vertices are 1 to ${sizes.vertices}`);
    };
    for (const { line, text } of linesOf(content)) {
      const edge = EDGE.exec(text);
      if (edge) listing.edge(inRange(edge[1], line), inRange(edge[2], line), line);
      else if (P_LINE.test(text)) {
        if (sizes) throw new Misfit(line, 'a second "p" line. Give each graph a file of its own');
        sizes = sizesOfPLine({ line, text });
      } else if (!IGNORED.test(text)) {
        const isTitle = !sizes && listing.length === 0 && !/^\s*(?:[pe]\b|[\d-])/i.test(text);
        if (!isTitle) throw new Misfit(line, `expected an edge such as "e 1 2", not ${quoted({ line, text })}`);
        titles.push({ line, text });
      }
    }
    warnOfTitles(titles, warn);
    return { listing, sizes };
  },
});

function sizesOfPLine({ line, text }: Line): Sizes {
  const [, kind = 'edge', vertices, edges] = P_LINE.exec(text) ?? [];
  if (!/^(?:edges?|col|graph)$/i.test(kind)) {
    throw new Misfit(
      line,
      `expected "p edge VERTICES EDGES": ${quoted({ line, text })} heads another kind of DIMACS file`,
    );
  }
  if (Number(vertices) < 1 || Number(vertices) > MAX_VERTICES) {
    throw new Misfit(line, `the number of vertices must be from 1 to ${withCommas(MAX_VERTICES)}, not ${vertices}`);
  }
  return { line, vertices: Number(vertices), edges: Number(edges) };
}
