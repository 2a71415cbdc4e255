// The set `graphs`: what it holds, and its file's text.
import { silentProbe } from '../src/core/probes.js';
import { Random } from '../src/core/random.js';
import { parseGraph } from '../src/problems/colouring/graph.js';
import { inputOf, mycielski, petersen, queenGraph, randomGraph, type Shape } from '../src/problems/colouring/sets.js';
import bitmaskMrv from '../src/solvers/colouring/bitmask-mrv.js';
import dsatur from '../src/solvers/colouring/dsatur.js';

type Recipe = [name: string, shape: Shape, colours: number];

const SEED = 8;

/** At these numbers of edges, about half of the graphs can be coloured. */
const THRESHOLDS = [
  { colours: 3, vertices: 28, edges: 57 },
  { colours: 4, vertices: 22, edges: 74 },
];
const GRAPHS_PER_THRESHOLD = 10;

const RECIPES: Recipe[] = [
  ['petersen', petersen(), 3],
  ['myciel3', mycielski(3), 4],
  ['myciel4', mycielski(4), 4],
  ['queen4_4', queenGraph(4), 4],
  ['queen5_5', queenGraph(5), 5],
  ['queen6_6', queenGraph(6), 6],
  ...THRESHOLDS.flatMap(({ colours, vertices, edges }) =>
    Array.from({ length: GRAPHS_PER_THRESHOLD }, (_, index): Recipe => {
      const shape = randomGraph(vertices, edges, new Random(SEED, colours, index));
      return [`random${colours}-${index + 1}`, shape, colours];
    }),
  ),
];

/** Two solvers that share neither their tables nor their tree must agree on the count. */
function lineOf([name, shape, colours]: Recipe): string {
  const input = inputOf(shape, colours);
  const [count, second] = [dsatur, bitmaskMrv].map(
    (solver) => solver.solve(parseGraph(input), Infinity, silentProbe).count,
  );
  if (count !== second) throw new Error(`${name}: the solvers count ${count} and ${second} colourings`);
  return `${name}: ${input} count=${count}\n`;
}

export function graphSetText(): string {
  return [
    '# npm run datasets -- graphs\n',
    '# NAME: COLOURS VERTICES EDGES... count=COLOURINGS\n',
    ...RECIPES.map(lineOf),
  ].join('');
}
