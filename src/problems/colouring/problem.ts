import type { Definition } from '../../core/definition.js';
import type { Random } from '../../core/random.js';
import { parseValueList } from '../../core/value-list.js';
import { colouringSolvers } from '../../solvers/colouring/index.js';
import { LADDER } from '../../solvers/ladder.js';
import { cases } from './cases.js';
import { constraints } from './constraints.js';
import { drawColouring } from './draw.js';
import { notation } from './formats/notation.js';
import { formatGraph, type Graph, graphOf, parseGraph } from './graph.js';
import { atSizes, type ColouringOptions, options } from './options.js';
import { programs } from './programs.js';
import { sets } from './sets.js';
import { verifyColouring } from './verify.js';

function renumbered(graph: Graph, random: Random): string {
  const numbers = random.permutation(graph.neighbours.length);
  const ends = graph.neighbours.flatMap((others, vertex) =>
    others.filter((other) => other > vertex).flatMap((other) => [numbers[vertex], numbers[other]]),
  );
  return formatGraph(graphOf(graph.colours, numbers.length, ends));
}

const colouring: Definition<Graph> = {
  isBundled: true,
  name: 'colouring',
  title: 'Graph colouring',
  noun: 'graph',
  sizeLabel: 'colours',

  parse: parseGraph,
  size: ({ colours }) => colours,
  symmetry: renumbered,
  constraints,
  verify: verifyColouring,
  parseSolution: parseValueList,

  draw: drawColouring,
  layout: ({ colours, neighbours }, labels) => ({ kind: 'graph', colours, neighbours, ...(labels && { labels }) }),
  describe: (_, vertex, colour, labels) => `${labels?.[vertex] ?? `vertex ${vertex + 1}`}, colour ${colour}`,

  solvers: colouringSolvers,
  laterSolvers: ['sat'],
  defaultSolvers: [...LADDER, 'dsatur'],
  checkers: ['dsatur', 'bitmask-mrv', 'mrv', 'stack'],

  sets,
  isReleased: true,
  defaultSets: ['graphs'],
  cases,
  programs,
  notation,
  options,
  impliedBy: 'colours',
  atSizes,
  bySize: (_, { colours = [] }: ColouringOptions) => colours.length > 1,
};

export default colouring;
