// Seeded knapsacks of three kinds, after Martello, Pisinger and Toth. Each has room for half of the items' weight.
import type { ProblemDefinition } from '../../core/definition.js';
import type { NamedSet } from '../../core/instance-set.js';
import { formatKnapsack, type Knapsack, totalOf } from './knapsack.js';

/** Weights are from 1 to this. */
const RANGE = 1000;
/** `naive` takes 2^(n + 1) nodes, so a default run stays short. */
const SIZES = [8, 12, 16];
const OF_EACH_SIZE = 5;

/** `draw` gives a number from 1 to the range. */
type ValueOf = (weight: number, draw: () => number) => number;

export const KINDS = {
  uncorrelated: (_, draw) => draw(),
  'strongly-correlated': (weight) => weight + RANGE / 10,
  'subset-sum': (weight) => weight,
} satisfies Record<string, ValueOf>;

export function randomKnapsack(n: number, valueFor: ValueOf, random: () => number): Knapsack {
  const draw = (): number => 1 + Math.floor(RANGE * random());
  const items = Array.from({ length: n }, draw).map((weight) => ({ value: valueFor(weight, draw), weight }));
  return { capacity: Math.floor(totalOf(items, 'weight') / 2), items };
}

function setOf(kind: keyof typeof KINDS, description: string): Omit<NamedSet, 'name'> {
  return {
    description: `Five knapsacks of n items for each n. ${description}`,
    sizes: SIZES,
    length: OF_EACH_SIZE * SIZES.length,
    make: ({ n, random }) =>
      Array.from({ length: OF_EACH_SIZE }, () => formatKnapsack(randomKnapsack(n, KINDS[kind], random))),
  };
}

export const sets: ProblemDefinition['sets'] = {
  uncorrelated: setOf('uncorrelated', 'Values and weights are random, from 1 to 1,000'),
  'strongly-correlated': setOf('strongly-correlated', 'A value is its weight plus 100, which is hard on bounds'),
  'subset-sum': setOf('subset-sum', 'A value is its weight'),
};
