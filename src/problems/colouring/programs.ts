import { numbersOn, type ProgramForms } from '../../core/program-forms.js';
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

  /** Each vertex's colour. Colours count from 0 if one of them is 0. */
  solutionAt(lines, last, { neighbours }) {
    const colours = numbersOn(lines[last]);
    if (colours?.length !== neighbours.length || colours.some((colour) => colour < 0)) return undefined;
    return colours.includes(0) ? colours.map((colour) => colour + 1) : colours;
  },
};
