import { UsageError } from '../../core/errors.js';
import type { SetInstance } from '../../core/instance-set.js';
import { numbersUpTo, type ProblemOption, type SetOptions } from '../../core/option.js';
import { charactersIn, MAX_CHARACTERS, MAX_INSTANCES } from '../../sets/limits.js';
import { MAX_COLOURS } from './graph.js';

export interface ColouringOptions extends SetOptions {
  /** The numbers of colours to try on each graph, in place of its own. */
  colours?: number[];
}

export const options: Record<string, ProblemOption> = {
  colours: {
    about: 'Numbers of colours to try on each graph: 4, 3..6 or 3,5',
    alias: 'colors',
    form: 'numbers',
    ...numbersUpTo(MAX_COLOURS),
  },
};

/** Each graph with each number of colours. */
export function atSizes(graphs: SetInstance[], { colours }: ColouringOptions): SetInstance[] {
  if (!colours) return graphs;
  if (graphs.length * colours.length > MAX_INSTANCES || charactersIn(graphs) * colours.length > MAX_CHARACTERS) {
    throw new UsageError(`The set is too large to hold ${colours.length} times. Give --colours fewer numbers.`);
  }
  return graphs.flatMap((graph) => colours.map((count) => withColours(graph, count)));
}

/** A graph's known count holds only for its own number of colours. */
function withColours(graph: SetInstance, colours: number): SetInstance {
  const [own] = graph.input.split(' ', 1);
  const { known: _, ...rest } = graph;
  return Number(own) === colours ? graph : { ...rest, input: colours + graph.input.slice(own.length) };
}
