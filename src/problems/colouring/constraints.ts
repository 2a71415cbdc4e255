import { allDifferent, type Constraints } from '../../define.js';
import type { Graph } from './graph.js';

/** One constraint for each edge. */
export function constraints({ colours, neighbours }: Graph): Constraints {
  const palette = Array.from({ length: colours }, (_, index) => index + 1);
  return {
    domains: neighbours.map(() => palette),
    constraints: neighbours.flatMap((others, vertex) =>
      others.filter((other) => other > vertex).flatMap((other) => allDifferent([vertex, other])),
    ),
  };
}
