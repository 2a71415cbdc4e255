// Gecode as a peer: a model is written as FlatZinc, with Gecode's own global constraints, and `fzn-gecode` solves it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Constraint, type Meaning, meaningOf } from '../../src/core/constraint-kinds.js';
import type { Constraints } from '../../src/core/constraints.js';
import { scratch } from '../measuring/scratch.js';

export interface Outcome {
  /** The number of solutions, or for a model with costs the least that one costs. */
  answer: number;
  ms: number;
}

const named = (variables: number[]): string => `[${variables.map((variable) => `x${variable}`)}]`;

function domainOf(values: number[]): string {
  const sorted = values.toSorted((one, other) => one - other);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  return most - least + 1 === sorted.length ? `${least}..${most}` : `{${sorted}}`;
}

function callsFor(constraints: Constraint[]): string[] {
  const scopes = new Map<Meaning, number[][]>();
  for (const constraint of constraints) {
    const meaning = meaningOf(constraint);
    if (!meaning) throw new Error('FlatZinc has no form for a constraint that has only a holds');
    if (!scopes.get(meaning)?.push(constraint.variables)) scopes.set(meaning, [constraint.variables]);
  }
  return [...scopes].map(([meaning, lists]) => {
    if (meaning.kind === 'different') return `all_different_int(${named([...new Set(lists.flat())])})`;
    if (meaning.kind === 'table') return `gecode_table_int(${named(lists[0])},[${meaning.rows}])`;
    const { weights, least, most } = meaning;
    if (most === Infinity) return `int_lin_le([${weights.map((weight) => -weight)}],${named(lists[0])},${-least})`;
    return `int_lin_${least === most ? 'eq' : 'le'}([${weights}],${named(lists[0])},${most})`;
  });
}

/** Each cost must be a multiple of its one variable. */
function objectiveOf({ domains, costs = [] }: Constraints): string {
  const weights = costs.map(({ variables, cost }) => {
    const isLinear = variables.length === 1 && domains[variables[0]].every((value) => cost(value) === value * cost(1));
    if (!isLinear) throw new Error('only costs that are multiples of one variable are written as FlatZinc');
    return cost(1);
  });
  return `int_lin_eq([${weights},-1],[${costs.map(({ variables }) => `x${variables[0]}`)},total],0)`;
}

/** It takes the smallest domain first, and the values from the end at which the domains start. */
export function flatZincOf(model: Constraints): string {
  const { domains, constraints, costs } = model;
  const order = domains.some(([first, second]) => first > second) ? 'indomain_max' : 'indomain_min';
  const calls = [...callsFor(constraints), ...(costs ? [objectiveOf(model)] : [])];
  return [
    ...domains.map((values, variable) => `var ${domainOf(values)}: x${variable};`),
    ...(costs ? ['var int: total :: output_var;'] : []),
    ...calls.map((call) => `constraint ${call};`),
    `solve :: int_search(${named([...domains.keys()])},first_fail,${order},complete) ${costs ? 'minimize total' : 'satisfy'};\n`,
  ].join('\n');
}

/** Its time is Gecode's own `solveTime`, which leaves out reading the model. */
export function solveByGecode(flatZinc: string): Outcome {
  const file = join(scratch, 'model.fzn');
  writeFileSync(file, flatZinc);
  const output = execFileSync('fzn-gecode', ['-a', '-s', file], { encoding: 'utf8', maxBuffer: 2 ** 30 });
  const stat = (name: string): number => Number(output.split(`%%%mzn-stat: ${name}=`)[1].split('\n')[0]);
  const total = [...output.matchAll(/^total = (-?\d+)/gm)].at(-1)?.[1];
  return { answer: total ? Number(total) : stat('solutions'), ms: 1000 * stat('solveTime') };
}
