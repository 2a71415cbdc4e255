// METIS: `VERTICES [EDGES [FORMAT [WEIGHTS]]]`, then line by line the neighbours of vertex 1, 2, 3..., which must add up.

import { Misfit } from '../../../core/reader.js';
import { rowsOf } from '../../../sets/delimited.js';
import { quoted } from '../../../sets/text.js';
import { plural } from '../../../text/words.js';
import { countOfVertices, MAX_VERTICES } from '../graph.js';
import { graphFormat } from './parts/graph-format.js';
import { firstOf } from './parts/lines.js';
import { type List, Listing } from './parts/listing.js';
import { sheetOf, warnOfTitles } from './parts/sheet.js';
import { surveyOf } from './parts/survey.js';

const HEADER = /^(\d+)(?: (\d+)(?: ([01]{1,3})(?: (\d+))?)?)?$/;

export const metis = graphFormat({
  name: 'metis',
  about: 'a graph in METIS',
  extensions: ['.metis'],

  read(source) {
    const sheet = sheetOf(source);
    const [header] = rowsOf(sheet.opening);
    const [, count, edges, code = '', weights = '1'] = HEADER.exec(header.fields.join(' ')) ?? [];
    const vertices = Number(count);
    if (!(vertices <= MAX_VERTICES)) throw new Misfit(undefined, `${quoted(header)} is not "VERTICES EDGES"`);
    // The digits of FORMAT say whether a line has the vertex's size, its weights, and a weight after each neighbour.
    const [hasSize, hasWeights, hasEdgeWeights] = [...code.padStart(3, '0')].map(Number);
    const leading = hasSize + hasWeights * Number(weights);

    const lines = firstOf(sheet.body(), vertices + 2).slice(1);
    const miscount = new Misfit(
      undefined,
      `it announces ${countOfVertices(vertices)}, but has another number of lists`,
    );
    if (lines.length > vertices || (!edges && lines.length < vertices)) throw miscount;
    // A line is to blame only where the header bears the format out.
    const misfit = (line: number | undefined, cause: string): Misfit =>
      new Misfit(edges && lines.length === vertices ? line : undefined, cause);
    let vertex = 0;
    const lists = Array.from(rowsOf(lines), (row, at): List => {
      // A blank line is a vertex without neighbours, unless there are rows enough without it.
      vertex += 1 + (lines.length < vertices ? lines[at].blanks : 0);
      if (vertex > vertices) throw miscount;
      const neighbours = row.fields.slice(leading).filter((_, at) => !hasEdgeWeights || at % 2 === 0);
      const isOther = (word: string): boolean =>
        /^[1-9]\d*$/.test(word) && Number(word) <= vertices && Number(word) !== vertex;
      if (neighbours.every(isOther)) return { line: row.line, vertex: String(vertex), neighbours };
      throw misfit(row.line, `${quoted(row)} is not the neighbours of vertex ${vertex}, out of 1 to ${vertices}`);
    });
    const { links, firstOneWay } = surveyOf(lists);
    if (firstOneWay) {
      const { list, neighbour } = firstOneWay;
      throw misfit(list.line, `vertex ${list.vertex} lists ${neighbour}, which does not list it back`);
    }
    if (edges && links !== 2 * Number(edges)) {
      throw new Misfit(header.line, `it announces ${plural(Number(edges), 'edge')}, which its lists do not add up to`);
    }
    warnOfTitles(sheet.titles, source.warn);
    if (leading + hasEdgeWeights > 0) source.warn('its weights are ignored.');
    // Two numbers alone are an edge too.
    return { listing: new Listing(lists), sizes: { vertices }, isDoubtful: links === 0 };
  },
});
