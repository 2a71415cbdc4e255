import { exactly, type SetInstance } from '../../core/instance-set.js';
import { complete, cycle, inputOf, mycielski, petersen, queenGraph, type Shape } from './families.js';

const TWO_PARTS: Shape = { vertices: 6, edges: [...complete(3).edges, [3, 5]] };

/** Name, graph, colours and number of colourings. */
const CASES: [string, Shape, number, number][] = [
  ['one-edge', complete(2), 2, 2],
  ['triangle', complete(3), 3, 6],
  ['triangle-unsolvable', complete(3), 2, 0],
  ['one-vertex', complete(1), 1, 1],
  ['spare-colours', complete(3), 5, 60],
  ['even-cycle', cycle(6), 2, 2],
  ['odd-cycle', cycle(7), 2, 0],
  ['disconnected', TWO_PARTS, 3, 108],
  ['petersen', petersen(), 3, 120],
  ['myciel3', mycielski(3), 3, 0],
  ['queen5_5', queenGraph(5), 5, 240],
];

export const cases: SetInstance[] = CASES.map(([name, shape, colours, count]) => ({
  name,
  input: inputOf(shape, colours),
  known: exactly(count),
}));
