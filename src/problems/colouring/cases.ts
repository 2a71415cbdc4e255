import { exactly, type SetInstance } from '../../core/instance-set.js';
import { Random } from '../../core/random.js';
import { bySize, countedCase, range } from '../exhaustive.js';
import { complete, cycle, inputOf, mycielski, petersen, queenGraph, randomGraph, type Shape } from './sets.js';

const TWO_PARTS: Shape = { vertices: 6, edges: [...complete(3).edges, [3, 5]] };
/** Triangles side by side, on more vertices than a bit mask has bits. */
const STRIP: Shape = {
  vertices: 40,
  edges: range(1, 39).flatMap((to) => range(Math.max(0, to - 2), to - 1).map((from): [number, number] => [from, to])),
};

/** Name, graph, colours, number of colourings, and the fewest colours that are enough. */
const CASES: [string, Shape, number, number, number][] = [
  ['one-edge', complete(2), 2, 2, 2],
  ['triangle', complete(3), 3, 6, 3],
  ['triangle-unsolvable', complete(3), 2, 0, 3],
  ['one-vertex', complete(1), 1, 1, 1],
  ['spare-colours', complete(3), 5, 60, 3],
  ['even-cycle', cycle(6), 2, 2, 2],
  ['odd-cycle', cycle(7), 2, 0, 3],
  ['disconnected', TWO_PARTS, 3, 108, 3],
  ['petersen', petersen(), 3, 120, 3],
  ['myciel3', mycielski(3), 3, 0, 4],
  ['queen5_5', queenGraph(5), 5, 240, 5],
  ['long-strip', STRIP, 3, 6, 3],
];

/** Colours, vertices, edges and a seed. Each was picked for a graph on which some usual order has to go back. */
const SEEDED: [number, number, number, number][] = [
  [2, 4, 3, 9],
  [2, 6, 5, 134],
  [3, 5, 7, 12],
  [3, 6, 9, 15],
  [3, 7, 11, 277],
  [3, 8, 13, 175],
  [3, 9, 15, 79],
  [4, 9, 22, 36],
  [3, 10, 18, 75],
  [3, 12, 22, 179],
  [4, 12, 35, 4],
];

function seeded(colours: number, vertices: number, edges: number, seed: number): SetInstance {
  const shape = randomGraph(vertices, edges, new Random(vertices, seed));
  const caseWith = (colours: number): SetInstance => {
    const domains = range(1, vertices).map(() => range(1, colours));
    return countedCase(`${vertices}-vertices-${edges}-edges`, inputOf(shape, colours), domains, (colourOf) =>
      shape.edges.every(([earlier, later]) => later !== colourOf.length - 1 || colourOf[earlier] !== colourOf[later]),
    );
  };
  const [own, best] = [caseWith(colours), range(1, vertices).find((some) => caseWith(some).known?.atLeast)];
  return { ...own, known: own.known && { ...own.known, best } };
}

export function cases(): SetInstance[] {
  const listed = CASES.map(([name, shape, colours, count, best]) => ({
    name,
    input: inputOf(shape, colours),
    known: { ...exactly(count), best },
  }));
  return bySize([...listed, ...SEEDED.map((size) => seeded(...size))], (input) => Number(input.split(' ')[1]));
}
