// Graphs that are made by rule, and the sets of them.

import type { ProblemDefinition } from '../../core/definition.js';
import type { Random } from '../../core/random.js';
import { formatGraph, graphOf } from './graph.js';

type Edge = [number, number];

/** A graph without its number of colours. */
export interface Shape {
  vertices: number;
  edges: Edge[];
}

export function inputOf({ vertices, edges }: Shape, colours: number): string {
  return formatGraph(graphOf(colours, vertices, edges.flat()));
}

function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function complete(vertices: number): Shape {
  return { vertices, edges: upTo(vertices).flatMap((other) => upTo(other).map((one): Edge => [one, other])) };
}

export function cycle(vertices: number): Shape {
  return { vertices, edges: upTo(vertices).map((vertex) => [vertex, (vertex + 1) % vertices]) };
}

/** A strip of triangles: each vertex is joined to the two before it. */
export function strip(vertices: number): Shape {
  const edges = upTo(vertices).flatMap((vertex) => [1, 2].map((back): Edge => [vertex - back, vertex]));
  return { vertices, edges: edges.filter(([earlier]) => earlier >= 0) };
}

/** A pentagon, a pentagram, and five spokes between them. */
export function petersen(): Shape {
  const spokes = upTo(5).map((vertex): Edge => [vertex, 5 + vertex]);
  const star = upTo(5).map((vertex): Edge => [5 + vertex, 5 + ((vertex + 2) % 5)]);
  return { vertices: 10, edges: [...cycle(5).edges, ...spokes, ...star] };
}

/** The DIMACS graph `myciel<order>`: it has no triangle, yet needs `order + 1` colours. */
export function mycielski(order: number): Shape {
  if (order === 1) return complete(2);
  // Each vertex gets a twin that is joined to its neighbours, and a last vertex is joined to all the twins.
  const { vertices, edges } = mycielski(order - 1);
  const toTwins = edges.flatMap(([one, other]): Edge[] => [
    [one, vertices + other],
    [other, vertices + one],
  ]);
  const toLast = upTo(vertices).map((vertex): Edge => [vertices + vertex, 2 * vertices]);
  return { vertices: 2 * vertices + 1, edges: [...edges, ...toTwins, ...toLast] };
}

/** The squares of a chessboard, joined where a queen moves from one to the other. */
export function queenGraph(side: number): Shape {
  const isMove = ([one, other]: Edge): boolean => {
    const rows = Math.floor(other / side) - Math.floor(one / side);
    const columns = Math.abs((other % side) - (one % side));
    return rows === 0 || columns === 0 || rows === columns;
  };
  return { vertices: side * side, edges: complete(side * side).edges.filter(isMove) };
}

/** Each graph with these numbers of vertices and edges is equally likely. */
export function randomGraph(vertices: number, edges: number, random: Random): Shape {
  return { vertices, edges: random.shuffle(complete(vertices).edges).slice(0, edges) };
}

export const sets: ProblemDefinition['sets'] = {
  graphs: {
    description: 'Petersen, Mycielski, queen and random graphs, each with its number of colours',
    length: 26,
    file: 'graphs.txt',
  },
  deep: {
    description: 'One easy graph of 20,000 vertices: too deep for recursion',
    length: 1,
    // The first triangle has six colourings, and each leaves one colour for every further vertex.
    make: () => [{ name: 'strip', input: inputOf(strip(20_000), 3), count: 6 }],
  },
};
