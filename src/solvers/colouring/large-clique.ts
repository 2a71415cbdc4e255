import type { Instances } from '../../define.js';

const CLIQUES_TRIED = 200;

/** From the highest down. */
export function byDegree(vertices: number[], neighbours: number[][]): number[] {
  return vertices.toSorted((one, other) => neighbours[other].length - neighbours[one].length);
}

/** Grows a clique from each of the vertices of highest degree, always by the next such vertex, and takes the largest. */
export function largeClique({ neighbours }: Instances['colouring']): number[] {
  let largest: number[] = [];
  for (const first of byDegree([...neighbours.keys()], neighbours).slice(0, CLIQUES_TRIED)) {
    if (neighbours[first].length < largest.length) break;
    const clique = [first];
    for (let candidates = byDegree(neighbours[first], neighbours); candidates.length > 0; ) {
      clique.push(candidates[0]);
      const joined = new Set(neighbours[candidates[0]]);
      candidates = candidates.filter((vertex) => joined.has(vertex));
    }
    if (clique.length > largest.length) largest = clique;
  }
  return largest;
}
