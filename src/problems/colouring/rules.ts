import { allDifferent } from '../../core/constraint-kinds.js';
import type { Constraints } from '../../core/constraints.js';
import { withCommas } from '../../text/words.js';
import { countOfVertices, type Graph } from './graph.js';

export function verifyColouring({ colours, neighbours }: Graph, colourOf: ArrayLike<number>): string | undefined {
  if (colourOf.length !== neighbours.length) {
    return `it colours ${countOfVertices(colourOf.length)}, not ${withCommas(neighbours.length)}`;
  }
  for (let vertex = 0; vertex < neighbours.length; vertex++) {
    const colour = colourOf[vertex];
    if (!Number.isInteger(colour) || colour < 1 || colour > colours) {
      return `vertex ${vertex + 1} has the colour ${JSON.stringify(colour)}, not a number from 1 to ${colours}`;
    }
    for (const other of neighbours[vertex]) {
      if (colourOf[other] === colour) return `the neighbours ${vertex + 1} and ${other + 1} both have colour ${colour}`;
    }
  }
  return undefined;
}

/** One constraint for each edge. */
export function constraints({ colours, neighbours }: Graph): Constraints {
  const palette = Array.from({ length: colours }, (_, index) => index + 1);
  return {
    domains: neighbours.map(() => palette),
    names: neighbours.map((_, vertex) => `vertex ${vertex + 1}`),
    constraints: neighbours.flatMap((others, vertex) =>
      others.filter((other) => other > vertex).flatMap((other) => allDifferent([vertex, other])),
    ),
  };
}
