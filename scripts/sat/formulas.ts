// Seeded formulas of several kinds, which between them reach every part of the SAT solver `fast`.
import type { Random } from '../../src/core/random.js';
import { formatFormula } from '../../src/problems/sat/formula.js';

/** Makes a one-line form. `scale` runs from 0, for a few variables, to 1, for thousands of conflicts. */
type Kind = (random: Random, scale: number) => string;

/** By width: the clauses to a variable at which half of all random formulas have a model, and a size that is hard. */
const THRESHOLDS: Record<number, { ratio: number; hard: number }> = {
  3: { ratio: 4.26, hard: 170 },
  4: { ratio: 9.93, hard: 45 },
  5: { ratio: 21.1, hard: 28 },
  7: { ratio: 87.8, hard: 17 },
};

const between = (low: number, high: number, scale: number): number => Math.round(low + (high - low) * scale);
const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, index) => make(index));

function randomClause(random: Random, variables: number, width: number): number[] {
  const chosen = random.permutation(variables).slice(0, width);
  return chosen.map((index) => (random.below(2) ? index + 1 : -index - 1));
}

/** Clauses that say that an even number of these literals are true. */
function evenParity([first, ...rest]: number[]): number[][] {
  if (rest.length === 0) return [[-first]];
  const odd = evenParity([-rest[0], ...rest.slice(1)]);
  return [...evenParity(rest).map((clause) => [first, ...clause]), ...odd.map((clause) => [-first, ...clause])];
}

function uniform(width: number): Kind {
  const { ratio, hard } = THRESHOLDS[width];
  return (random, scale) => {
    const variables = between(15, hard, scale);
    const clauses = times(Math.round(ratio * variables), () => randomClause(random, variables, width));
    return formatFormula(variables, clauses);
  };
}

/** A few clauses are units, pairs or long, and one variable is in none. */
function mixed(random: Random, scale: number): string {
  const variables = between(4, 190, scale);
  const width = (): number => (random.below(30) === 0 ? 1 + random.below(9) : 3);
  const clauses = times(Math.round(4.2 * variables), () => randomClause(random, variables, width()));
  return formatFormula(variables + 1, clauses);
}

/** As many exclusive ors as variables. */
function parity(random: Random, scale: number): string {
  const variables = between(4, 70, scale);
  return formatFormula(variables, times(variables, () => evenParity(randomClause(random, variables, 3))).flat());
}

/** Three colours, for a graph with about as many edges as they can take. */
function colouring(random: Random, scale: number): string {
  const vertices = between(4, 200, scale);
  const colours = (vertex: number): number[] => times(3, (colour) => 3 * vertex + colour + 1);
  const differ = (): number[][] => {
    const [one, other] = random.permutation(vertices).slice(0, 2).map(colours);
    return one.map((literal, colour) => [-literal, -other[colour]]);
  };
  return formatFormula(3 * vertices, [
    ...times(vertices, colours),
    ...times(Math.round(2.3 * vertices), differ).flat(),
  ]);
}

/** Gates of "and" and "exclusive or", with as many of their values given as the circuit has inputs. */
function circuit(random: Random, scale: number): string {
  const inputs = between(3, 45, scale);
  const gates = times(12 * inputs, (index) => {
    const gate = inputs + index + 1;
    const [a, b] = randomClause(random, gate - 1, 2);
    if (random.below(4) > 0) return evenParity([gate, a, b]);
    return [[gate, -a, -b], ...[a, b].map((input) => [-gate, input])];
  });
  const given = times(inputs - 2, (index) => [(random.below(2) ? 1 : -1) * (13 * inputs - index)]);
  return formatFormula(13 * inputs, [...gates.flat(), ...given]);
}

export const KINDS: Record<string, Kind> = {
  '3-sat': uniform(3),
  '4-sat': uniform(4),
  '5-sat': uniform(5),
  '7-sat': uniform(7),
  mixed,
  parity,
  colouring,
  circuit,
};
