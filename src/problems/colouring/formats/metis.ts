// METIS: `VERTICES EDGES [FORMAT [WEIGHTS]]`, then line by line the neighbours of vertex 1, 2, 3..., which must add up.
import { Misfit } from '../../../core/reader.js';
import { plural } from '../../../text/words.js';
import { countOfVertices, MAX_VERTICES } from '../graph.js';
import { graphFormat } from './parts/graph-format.js';
import { quoted } from './parts/lines.js';
import { type List, listingOf, surveyOf } from './parts/lists.js';
import { type Row, rowsOf } from './parts/rows.js';
import { sheetOf, warnOfTitles } from './parts/sheet.js';

const HEADER = /^(\d+) (\d+)(?: ([01]{1,3})(?: (\d+))?)?$/;

export const metis = graphFormat({
  name: 'metis',
  about: 'a graph in METIS',
  extensions: ['.graph', '.metis'],

  async read(source) {
    const sheet = await sheetOf(source);
    const rows = rowsOf(sheet.body());
    const header = rows.next().value as Row;
    const [, count, edges, code = '', weights = '1'] = HEADER.exec(header.fields.join(' ')) ?? [];
    const vertices = Number(count);
    if (!(vertices <= MAX_VERTICES)) throw new Misfit(undefined, `${quoted(header)} is not "VERTICES EDGES"`);
    // The digits of FORMAT say whether a line has the vertex's size, its weights, and a weight after each neighbour.
    const [hasSize, hasWeights, hasEdgeWeights] = [...code.padStart(3, '0')].map(Number);
    const leading = hasSize + hasWeights * Number(weights);

    const lists = placesOf(rows, vertices).map(([vertex, row]): List => {
      const neighbours = row.fields.slice(leading).filter((_, at) => !hasEdgeWeights || at % 2 === 0);
      const isOther = (word: string): boolean =>
        /^[1-9]\d*$/.test(word) && Number(word) <= vertices && Number(word) !== vertex;
      if (neighbours.every(isOther)) return { line: row.line, vertex: String(vertex), neighbours };
      throw new Misfit(row.line, `${quoted(row)} is not the neighbours of vertex ${vertex}, out of 1 to ${vertices}`);
    });
    const { links, firstOneWay, hasRepeats } = surveyOf(lists);
    if (firstOneWay) {
      const { list, neighbour } = firstOneWay;
      throw new Misfit(list.line, `vertex ${list.vertex} lists ${neighbour}, which does not list it back`);
    }
    if (links !== 2 * Number(edges) || hasRepeats) {
      throw new Misfit(header.line, `it announces ${plural(Number(edges), 'edge')}, which its lists do not add up to`);
    }
    warnOfTitles(sheet.titles, source.warn);
    if (leading + hasEdgeWeights > 0) source.warn('its weights are ignored.');
    return { fit: links > 0 ? 'proved' : 'odd', listing: listingOf(lists), sizes: { vertices } };
  },
});

/** Each row with its vertex. A blank line is a vertex without neighbours, unless there are rows enough without it. */
function placesOf(source: Iterable<Row>, vertices: number): [number, Row][] {
  const rows: Row[] = [];
  const tooMany = (): Misfit => new Misfit(undefined, `it announces ${countOfVertices(vertices)}, but has more lists`);
  for (const row of source) if (rows.push(row) > vertices) throw tooMany();
  let vertex = 0;
  const places = rows.map((row): [number, Row] => {
    vertex += 1 + (rows.length < vertices ? row.blanks : 0);
    return [vertex, row];
  });
  if (vertex > vertices) throw tooMany();
  return places;
}
