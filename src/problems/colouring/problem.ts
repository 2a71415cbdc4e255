import type { ProblemDefinition } from '../../core/definition.js';
import { parseValueList } from '../../core/program-forms.js';
import { Random } from '../../core/random.js';
import { colouringSolvers } from '../../solvers/colouring/index.js';
import { LADDER } from '../../solvers/ladder.js';
import { cases } from './cases.js';
import { describeBest, drawColouring } from './draw.js';
import { enoughColours, formatGraph, type Graph, graphOf, MAX_COLOURS, parseGraph, withColours } from './graph.js';
import { programs } from './programs.js';
import { constraints, verifyColouring } from './rules.js';
import { sets } from './sets.js';
import { view } from './view.js';

const PASTED = [
  /\n/,
  // The one-line form.
  /^(?:[^:]+:\s*)?\d+\s+\d+(?:\s+\d+-\d+(?!\S)|\s+count=|$)/,
  // Pairs of numbers.
  /^[\s([{]*\d+[\s,-]+\d[\d\s,;()[\]{}-]*$/,
  // DIMACS, DOT or JSON.
  /^[pe]\s+(?:[a-z]{2,}\s+)?\d+\s+\d|^(?:strict\s+)?(?:di)?graph\b.*\{|^[[{].*["'].*[\]}]$/i,
];

/** Small enough to watch, and reading order finds out only at the last vertices that its first colours were wrong. */
const LATE_DEAD_END = 'example: 3 10 1-8 1-9 1-10 2-3 2-7 3-5 3-7 3-10 4-5 4-8 6-9 7-8 7-9 8-9 9-10';

function renumbered(graph: Graph, random: Random): string {
  const numbers = random.permutation(graph.neighbours.length);
  const ends = graph.neighbours.flatMap((others, vertex) =>
    others.filter((other) => other > vertex).flatMap((other) => [numbers[vertex], numbers[other]]),
  );
  return formatGraph(graphOf(graph.colours, numbers.length, ends));
}

const colouring: ProblemDefinition<Graph> & { sizing: { option: 'colours' } } = {
  name: 'colouring',
  title: 'Graph colouring',
  noun: 'graph',
  defaultGoal: 'first',

  parse: parseGraph,
  verify: verifyColouring,
  constraints,
  minimise: (_, colourOf) => new Set(colourOf).size,
  symmetry: (graph, random) => renumbered(graph, Random.over(random)),
  draw: (graph, colourOf: number[], labels) => drawColouring(graph, colourOf, labels),
  describe: (_, vertex, colour, labels) => `${labels?.[vertex] ?? `vertex ${vertex + 1}`}, colour ${colour}`,

  sets,
  solvers: colouringSolvers,
  picks: {
    sets: ['graphs'],
    solvers: [...LADDER, 'dsatur'],
    optimisers: ['dsatur', 'clique', 'sat'],
    checkers: (_, goal) => (goal === 'best' ? ['sat', 'clique', 'dsatur'] : ['dsatur', 'bitmask-mrv', 'mrv', 'stack']),
    cases,
    replay: { instance: LATE_DEAD_END, solvers: ['naive', 'mrv'], others: ['dsatur', 'clique'] },
  },

  sizing: {
    label: 'colours',
    option: 'colours',
    most: MAX_COLOURS,
    of: ({ colours }) => colours,
    at: withColours,
    enough: enoughColours,
  },
  variables: { of: ({ colours, neighbours }) => ({ count: neighbours.length, range: [1, colours], isComplete: true }) },
  solutions: { parse: parseValueList, describeBest },
  files: {
    formats: async () => (await import('./formats/index.js')).FORMATS,
    isPasted: (argument) => PASTED.some((form) => form.test(argument)),
  },
  programs,
  view,
};

export default colouring;
