import { plural, withCommas } from '../../text/words.js';
import { countEdges, countOfVertices, type Graph } from './graph.js';

const MOST_LISTED = 200;
const PER_LINE = 20;
const LINE_WIDTH = 120;

/** The graph's size, and under it the vertices of each colour that is used. */
export function drawColouring(graph: Graph, colourOf: ArrayLike<number> = [], labels?: string[]): string {
  const classes = Array.from({ length: graph.colours }, (): string[] => []);
  for (let vertex = 0; vertex < colourOf.length; vertex++)
    classes[colourOf[vertex] - 1].push(labels?.[vertex] ?? String(vertex + 1));
  const between = labels?.some((label) => label.includes(' ')) ? ', ' : ' ';

  const digits = String(classes.findLastIndex(({ length }) => length > 0) + 1).length;
  const lines = classes.flatMap((vertices, index) => {
    const label = `colour ${String(index + 1).padStart(digits)}:`;
    return listed(vertices, between).map((line, at) => `│ ${at === 0 ? label : ' '.repeat(label.length)} ${line}`);
  });
  const size = [countOfVertices(graph.neighbours.length), plural(countEdges(graph), 'edge')];
  return [`┌ ${size.join(', ')}`, ...lines, '└'].join('\n');
}

export function describeBest(colours: number): string {
  if (colours === 1) return '1 colour';
  return `${colours} colours, and ${colours - 1} ${colours === 2 ? 'is' : 'are'} not enough`;
}

function listed(vertices: string[], between: string): string[] {
  const rows: string[][] = [];
  for (const vertex of vertices.slice(0, MOST_LISTED)) {
    const row = rows.at(-1);
    if (row && row.length < PER_LINE && [...row, vertex].join(between).length <= LINE_WIDTH) row.push(vertex);
    else rows.push([vertex]);
  }
  const lines = rows.map((row, at) => row.join(between) + (at < rows.length - 1 ? between.trim() : ''));
  const rest = vertices.length - MOST_LISTED;
  return rest > 0 ? [...lines, `and ${withCommas(rest)} more, which --format line prints`] : lines;
}
