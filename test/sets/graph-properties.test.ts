import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { parseGraph } from '../../src/problems/colouring/graph.js';
import { cycle, randomGraph } from '../../src/problems/colouring/sets.js';
import { readText } from './read.js';

const NAMES = 'Ash Birch Cedar Elm Fir Hazel Larch Maple Oak Pine Rowan Yew'.split(' ');

/** A ring with chords, so that no vertex is alone. */
function graphOf(size, seed, isNamed) {
  const names = Array.from({ length: size }, (_, vertex) => (isNamed ? NAMES[vertex] : String(vertex + 1)));
  const ends = [...cycle(size).edges, ...randomGraph(size, seed % size, new Random(seed)).edges];
  const edges = setOf(ends.map((pair) => pair.map((end) => names[end]))).map((edge) => edge.split(' '));
  const others = (name) =>
    names.filter((other) => edges.some((edge) => other !== name && edge.includes(name) && edge.includes(other)));
  return { names, edges, others, entries: (name) => names.map((other) => Number(others(name).includes(other))) };
}

const setOf = (pairs) => [...new Set(pairs.map((pair) => pair.toSorted().join(' ')))].sort();
const wordsOf = (line) => line.match(/[\w?]+/g) ?? [];
const asPair = (line) => [wordsOf(line)].filter(({ length }) => length === 2);
const asList = (line) =>
  wordsOf(line)
    .slice(1)
    .map((other) => [wordsOf(line)[0], other]);

/** `denotes` gives the edges that a line states, where a line stands on its own, and `denotesAll` those of all lines. */
const listed = (head, between, more = {}) => ({
  write: ({ names, others }) => names.map((name) => `${name}${head}${others(name).join(between)}`),
  denotes: asList,
  ...more,
});
const asJson = (toValue) => ({ write: (graph) => JSON.stringify(toValue(graph), null, 1).split('\n'), isBare: true });
const WRITERS = {
  edges: {
    write: ({ edges }) => ['source,target', ...edges.map(String)],
    denotes: (line) => (line === 'source,target' ? [] : asPair(line)),
  },
  sized: {
    write: ({ names, edges }) => [
      `VERTICES = ${names.length}`,
      `EDGES = ${edges.length}`,
      ...edges.map((edge) => edge.join(' ')),
    ],
    denotes: (line) => (/^[A-Z]{2}/.test(line) ? [] : asPair(line)),
  },
  dimacs: {
    write: ({ names, edges }) => [
      `p edge ${names.length} ${edges.length}`,
      ...edges.map((edge) => `e ${edge.join(' ')}`),
    ],
    isNumbered: true,
  },
  eLines: {
    write: ({ edges }) => edges.map((edge) => `e\t${edge.join('\t')}`),
    denotes: (line) => asPair(line.slice(1)),
    isNumbered: true,
  },
  colon: listed(': ', ', '),
  spaced: listed(': ', ' '),
  semicolon: listed('; ', ', '),
  bare: listed(' ', ' '),
  matrix: { write: ({ names, entries }) => names.map((name) => entries(name).join(' ')), isNumbered: true },
  labelled: { write: ({ names, entries }) => [`,${names}`, ...names.map((name) => `${name},${entries(name)}`)] },
  metis: {
    write: ({ names, edges, others }) => [
      `${names.length} ${edges.length}`,
      ...names.map((name) => others(name).join(' ')),
    ],
    // Without its header, the lists of a ring are edges.
    denotes: asPair,
    isNumbered: true,
  },
  jsonLists: {
    ...asJson(({ names, others }) => Object.fromEntries(names.map((name) => [name, others(name)]))),
    denotesAll: (lines) =>
      Object.entries(JSON.parse(lines.join(''))).flatMap(([name, others]) => others.map((other) => [name, other])),
  },
  nodeLink: asJson(({ names, edges }) => ({
    nodes: names.map((id) => ({ id })),
    links: edges.map(([source, target]) => ({ source, target })),
  })),
  dot: {
    write: ({ edges }) => ['graph {', ...edges.map((edge) => `${edge.join(' -- ')};`), '}'],
    denotes: (line) => [...line.matchAll(/(\w+) -- (\w+)/g)].map((pair) => pair.slice(1)),
    isBare: true,
  },
  groups: { write: ({ edges }) => edges.map((edge) => edge.join(' ')), as: 'groups' },
};

const files = fc
  .record({
    format: fc.constantFrom(...Object.keys(WRITERS)),
    size: fc.integer({ min: 5, max: 12 }),
    seed: fc.nat(),
    isNamed: fc.boolean(),
  })
  .map(({ format, size, seed, isNamed }) => {
    const writer = WRITERS[format];
    const graph = graphOf(size, seed, isNamed && !writer.isNumbered);
    return { writer, lines: writer.write(graph), edges: setOf(graph.edges) };
  });

function edgesOf({ instances: [{ input, labels }] }) {
  const nameOf = (vertex) => labels?.[vertex] ?? String(vertex + 1);
  return setOf(parseGraph(input).neighbours.flatMap((others, one) => others.map((other) => [one, other].map(nameOf))));
}

const RUNS = { seed: 1, numRuns: 250 };

test('a graph in any format reads back, among titles, comments and blank rows', async () => {
  const extras = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', '  ', '# a comment, 1 2', '// 3: 4')), {
    maxLength: 3,
  });
  const property = fc.asyncProperty(
    files,
    fc.boolean(),
    extras,
    fc.constantFrom('\n', '\r\n'),
    async ({ writer, lines, edges }, isTitled, inserted, end) => {
      const body = inserted.reduce(
        (all, [at, line]) => all.toSpliced(at % (all.length + 1), 0, writer.isBare ? '' : line),
        lines,
      );
      const content = [...(isTitled && !writer.isBare ? ['Trees of the park', ''] : []), ...body].join(end);
      const outcome = await readText(content, { colours: [3], as: writer.as });
      expect(outcome, content).not.toBeInstanceOf(Error);
      expect(edgesOf(outcome), content).toEqual(edges);
    },
  );
  await fc.assert(property, RUNS);
});

const DAMAGE = {
  dropped: () => [],
  doubled: (line) => [line, line],
  cut: (line) => [line.replace(/\W*\w+\W*$/, '')],
  beheaded: (line) => [line.replace(/^\W*\w+\W*/, '')],
  smudged: (line) => [line.replace(/\w+(?=\W*$)/, '??')],
  repeated: (line) => [`${line} ${line}`],
  overwritten: () => ['lorem ipsum dolor sit'],
};

test('a damaged line gives a refusal, or the graph that was written or is now denoted, whatever the warnings', async () => {
  const judged = { refused: 0, read: 0 };
  const property = fc.asyncProperty(
    files,
    fc.nat(),
    fc.constantFrom(...Object.values(DAMAGE)),
    async ({ writer, lines, edges }, at, damage) => {
      fc.pre(!writer.as);
      const damaged = lines.flatMap((line, index) => (index === at % lines.length ? damage(line) : line));
      const outcome = await readText(damaged.join('\n'), { colours: [3] });
      if (outcome instanceof Error) return void judged.refused++;
      judged.read++;
      const denoted = setOf(writer.denotesAll?.(damaged) ?? damaged.flatMap(writer.denotes ?? (() => [])));
      expect([edges, denoted], damaged.join('\n')).toContainEqual(edgesOf(outcome));
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 600 });
  expect(Math.min(judged.refused, judged.read), JSON.stringify(judged)).toBeGreaterThan(150);
});
