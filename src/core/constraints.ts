// A problem's constraints: how they are stated, the check of their form, and what follows from them.
import { plural, printable } from '../text/words.js';
import { type Answer, type AnySolver, COUNTERS, type SolverOf } from './solver.js';

/** A rule on some variables, which count from 0. */
export interface Constraint {
  variables: number[];
  /** Is given the values of `variables`, in that order. */
  holds(...values: number[]): boolean;
}

/** An instance, stated as variables and the rules on them. A solution is a value for each variable. */
export interface Constraints {
  /** For each variable, the integers that it may take, in the order in which they are tried. */
  domains: number[][];
  constraints: Constraint[];
  /** What each variable is called. By default `x0`, `x1` and so on. */
  names?: string[];
  /** What the values are called, by value: `['red', 'green']` names 0 and 1. */
  valueNames?: Record<number, string>;
  /** A solution as text. By default it is a line for each variable: `WA = red`. */
  draw?(solution: number[]): string;
}

const differ = (one: number, other: number): boolean => one !== other;

/** A constraint for each pair of these variables: their values differ. */
export function allDifferent(variables: number[]): Constraint[] {
  return variables.flatMap((one, index) =>
    variables.slice(index + 1).map((other) => ({ variables: [one, other], holds: differ })),
  );
}

const SHAPE = '{ domains: [[1, 2], [1, 2]], constraints: [{ variables: [0, 1], holds: (a, b) => a < b }] }';

/** What a problem's `constraints` returned, with each value once in its domain. Throws if its form is wrong. */
export function checkedConstraints(stated: Constraints): Constraints {
  const { domains, constraints, names } = stated ?? {};
  if (!Array.isArray(domains) || !Array.isArray(constraints)) {
    throw new Error(`constraints must return two lists, as in ${SHAPE}`);
  }
  if (names && names.length !== domains.length) {
    throw new Error(`there are ${plural(domains.length, 'domain')}, but ${plural(names.length, 'name')}`);
  }
  for (const [index, domain] of domains.entries()) {
    if (!Array.isArray(domain)) throw new Error(`domains[${index}] must be a list of integers`);
    const odd = domain.findIndex((value) => !Number.isInteger(value));
    if (odd < 0) continue;
    throw new Error(`domains[${index}] holds ${shown(domain[odd])}, and must hold integers. valueNames can name them`);
  }
  for (const [index, constraint] of constraints.entries()) {
    const flaw = flawInConstraint(constraint, domains.length);
    if (flaw) throw new Error(`constraints[${index}] ${flaw}`);
  }
  return { ...stated, domains: domains.map((domain) => [...new Set(domain)]) };
}

function shown(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

function flawInConstraint(constraint: unknown, count: number): string | undefined {
  if (Array.isArray(constraint)) return 'is a list. Spread it among the others, as in ...allDifferent(variables)';
  const { variables, holds } = (constraint ?? {}) as Partial<Constraint>;
  if (!Array.isArray(variables) || typeof holds !== 'function')
    return 'needs a list "variables" and a function "holds"';
  const odd = variables.findIndex((variable) => !Number.isInteger(variable) || variable < 0 || variable >= count);
  if (odd >= 0) return `is on variable ${shown(variables[odd])}, but the variables are numbered 0 to ${count - 1}`;
  if (holds.length <= variables.length) return undefined;
  return `is on ${plural(variables.length, 'variable')}, but its holds takes ${plural(holds.length, 'value')}`;
}

/** The members of a problem that follow from its constraints. */
export function membersFrom<Instance>(constraints: (instance: Instance) => Constraints): {
  verify(instance: Instance, solution: ArrayLike<number>): string | undefined;
  draw(instance: Instance, solution: number[]): string;
  describe(instance: Instance, variable: number, value: number): string;
} {
  // One instance is asked about again and again: at each solution, and at each step of a trace.
  let latest: { instance: Instance; stated: Constraints } | undefined;
  const statedFor = (instance: Instance): Constraints => {
    if (!latest || latest.instance !== instance) latest = { instance, stated: constraints(instance) };
    return latest.stated;
  };
  return {
    verify: (instance, solution) => flawInSolution(statedFor(instance), solution),
    draw: (instance, solution) => drawSolution(statedFor(instance), solution),
    describe: (instance, variable, value) => describeValue(statedFor(instance), variable, value),
  };
}

function flawInSolution(stated: Constraints, solution: ArrayLike<number>): string | undefined {
  const { domains, constraints } = stated;
  if (solution.length !== domains.length) return `it has ${plural(solution.length, 'value')}, not ${domains.length}`;
  const stray = domains.findIndex((domain, variable) => !domain.includes(solution[variable]));
  if (stray >= 0) return `${nameOf(stated, stray)} has ${shown(solution[stray])}, which is not in its domain`;
  const broken = constraints.findIndex((one) => !one.holds(...one.variables.map((variable) => solution[variable])));
  return broken < 0 ? undefined : `it breaks ${describeConstraint(stated, broken, solution)}`;
}

export function nameOf({ names }: Pick<Constraints, 'names'>, variable: number): string {
  return printable(String(names?.[variable] ?? `x${variable}`));
}

export function valueNameOf({ valueNames }: Pick<Constraints, 'valueNames'>, value: number): string {
  return printable(String(valueNames?.[value] ?? value));
}

/** `WA = red`. */
function describeValue(stated: Constraints, variable: number, value: number): string {
  return `${nameOf(stated, variable)} = ${valueNameOf(stated, value)}`;
}

/** `constraints[2] with WA = red, NT = red`. */
export function describeConstraint(stated: Constraints, index: number, values: ArrayLike<number>): string {
  const variables = [...new Set(stated.constraints[index].variables)];
  const words = variables.map((variable) => describeValue(stated, variable, values[variable]));
  return `constraints[${index}] with ${words.join(', ') || 'no variables'}`;
}

/** By their own `draw`, or else with a line for each variable. */
function drawSolution(stated: Constraints, values: number[]): string {
  return stated.draw
    ? stated.draw(values)
    : values.map((value, variable) => describeValue(stated, variable, value)).join('\n');
}

/** A solver that knows no problem. It is given the constraints of an instance, and not the instance. */
export interface ConstraintSolver extends SolverOf<Constraints, Constraints, Answer> {
  takesConstraints: true;
  /** Whether it checks the counts of a problem that picks no checkers. */
  isChecker?: true;
}

export function takesConstraints(
  solver: AnySolver,
): solver is AnySolver & Pick<ConstraintSolver, 'takesConstraints' | 'isChecker'> {
  return 'takesConstraints' in solver;
}

/** Makes a constraint solver one of this problem's. Any other is returned as it is. */
export function fitted(
  solver: AnySolver,
  problem: { name: string; constraints?(instance: unknown): Constraints },
): AnySolver {
  if (!takesConstraints(solver)) return solver;
  // The counters are listed so that they are 0, and not absent, where an empty domain leaves nothing to search.
  return { ...solver, problem: problem.name, prepare: problem.constraints, counters: [...COUNTERS] };
}
