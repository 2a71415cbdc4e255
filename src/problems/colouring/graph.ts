// A graph with a number of colours, and its one-line form: `COLOURS VERTICES 1-2 2-3 ...`.
// Vertices count from 0 in memory, and from 1 wherever people see them.

import { UsageError } from '../../core/errors.js';
import { firstFit } from '../../solvers/colouring/first-fit.js';
import { plural, printable, shorten, withCommas } from '../../text/words.js';

/** Each vertex lists its neighbours once each, in ascending order. */
export type Graph = { colours: number; neighbours: number[][] };

/** A colour fits in a byte. */
export const MAX_COLOURS = 255;
export const MAX_VERTICES = 100_000;
export const MAX_EDGES = 1_000_000;

/** `ends` holds the two vertices of each edge in turn. Edges may come in any order and direction, and repeat. */
export function graphOf(colours: number, vertices: number, ends: number[]): Graph {
  // Every timed solve gets a fresh copy. Lists of just the right length leave the least for the collector to move.
  const degrees = new Int32Array(vertices);
  for (const end of ends) degrees[end]++;
  const neighbours = new Array<number[]>(vertices);
  for (let vertex = 0; vertex < vertices; vertex++) neighbours[vertex] = new Array(degrees[vertex]);
  for (let at = ends.length - 2; at >= 0; at -= 2) {
    const [one, other] = [ends[at], ends[at + 1]];
    neighbours[one][--degrees[one]] = other;
    neighbours[other][--degrees[other]] = one;
  }

  const graph = { colours, neighbours: neighbours.map(ascendingOnce) };
  if (countEdges(graph) > MAX_EDGES) throw tooManyEdges();
  return graph;
}

export function tooManyEdges(): UsageError {
  return new UsageError(`the graph has more than the limit of ${plural(MAX_EDGES, 'edge')}`);
}

function ascendingOnce(vertices: number[]): number[] {
  const isSo = vertices.every((vertex, at) => at === 0 || vertices[at - 1] < vertex);
  return isSo ? vertices : [...new Set(vertices)].sort((one, other) => one - other);
}

export function countEdges({ neighbours }: Graph): number {
  return neighbours.reduce((ends, others) => ends + others.length, 0) / 2;
}

export function countOfVertices(count: number): string {
  return `${withCommas(count)} ${count === 1 ? 'vertex' : 'vertices'}`;
}

export function formatGraph({ colours, neighbours }: Graph): string {
  const edgesFrom = (others: number[], vertex: number): string =>
    others.map((other) => (other > vertex ? ` ${vertex + 1}-${other + 1}` : '')).join('');
  return `${colours} ${neighbours.length}${neighbours.map(edgesFrom).join('')}`;
}

export function parseGraph(line: string): Graph {
  const head = /^(\d+)\s+(\d+)(?!\S)/.exec(line);
  if (!head) throw new UsageError('a graph is its colours, its vertices and its edges, as in "3 4 1-2 2-3 3-4"');
  const colours = requireCount('colours', Number(head[1]), MAX_COLOURS);
  const vertices = requireCount('vertices', Number(head[2]), MAX_VERTICES);

  const ends: number[] = [];
  // Any word that is not an edge falls to the last group.
  const words = /\s+(?:(\d+)-(\d+)(?!\S)|(\S+))/y;
  words.lastIndex = head[0].length;
  for (let word = words.exec(line); word; word = words.exec(line)) {
    if (word[3]) throw new UsageError(`"${shorten(printable(word[3]), 20)}" is not an edge such as 1-2`);
    const [one, other] = [Number(word[1]), Number(word[2])];
    if (Math.min(one, other) < 1 || Math.max(one, other) > vertices) {
      throw new UsageError(`the edge ${one}-${other} is out of range: the vertices are 1 to ${vertices}`);
    }
    if (one === other) throw new UsageError(`the edge ${one}-${other} joins a vertex to itself`);
    ends.push(one - 1, other - 1);
  }
  return graphOf(colours, vertices, ends);
}

export function requireCount(what: string, count: number, most: number): number {
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw new UsageError(`the number of ${what} must be from 1 to ${withCommas(most)}, not ${count}`);
}

/** One for each vertex, up to the limit. Throws unless colouring the vertices in order stays within that. */
export function enoughColours({ neighbours }: Graph): number {
  if (neighbours.length <= MAX_COLOURS) return neighbours.length;
  if (firstFit(neighbours, neighbours.keys()).used <= MAX_COLOURS) return MAX_COLOURS;
  throw new UsageError(`the graph may need more than the limit of ${MAX_COLOURS} colours`);
}

/** The one-line form of the same graph with another number of colours. */
export function withColours(line: string, colours: number): string {
  return line.replace(/^\d+/, String(colours));
}
