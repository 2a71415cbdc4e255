import { fromOne, numbersOn, type ProgramForms } from '../../core/program-forms.js';
import { countEdges, type Graph } from './graph.js';

export const programs: ProgramForms<Graph> = {
  // DIMACS has no place for the number of colours but a comment.
  file: {
    extension: '.col',
    lines: (graph) => [
      `c colours ${graph.colours}`,
      `p edge ${graph.neighbours.length} ${countEdges(graph)}`,
      ...graph.neighbours.flatMap((others, vertex) =>
        others.filter((other) => other > vertex).map((other) => `e ${vertex + 1} ${other + 1}`),
      ),
    ],
  },

  wordsForNone: /\bno ([\w-]+ )?(\w+-)?colou?ring|\b(un|not (\w+-)?)colou?rable|(not|n't) be colou?red/i,

  form: "each vertex's colour on one line, as in 1,2,1",

  solutionAt(lines, last, { neighbours }) {
    const colours = byVertexUpTo(lines, last, neighbours.length) ?? numbersOn(lines[last]);
    if (colours?.length !== neighbours.length || colours.some((colour) => colour < 0)) return undefined;
    return fromOne(colours);
  },
};

/** From a line for each vertex, such as `vertex 3: colour 1`. The lines differ only in their two numbers. */
function byVertexUpTo(lines: string[], last: number, vertices: number): number[] | undefined {
  const wordingOf = (line = ''): string => line.replace(/\d+/g, '#').replace(/\s/g, '');
  const [first, wording] = [last + 1 - vertices, wordingOf(lines[last])];
  if (first < 0 || wording.split('#').length !== 3 || wordingOf(lines[last + 1]) === wording) return undefined;
  const own = lines.slice(first, last + 1);
  // Nothing else shows that a single line is of this kind.
  const isOfThisKind = vertices > 1 ? own.every((line) => wordingOf(line) === wording) : /colou?r\W*#/i.test(wording);
  if (!isOfThisKind) return undefined;
  const pairs = own.map((line) => (line.match(/\d+/g) ?? []).map(Number)).sort(([one], [other]) => one - other);
  const isEachVertex = pairs.every(([vertex], at) => vertex === at + Math.min(pairs[0][0], 1));
  return isEachVertex ? pairs.map(([, colour]) => colour) : undefined;
}
