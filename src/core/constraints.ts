// A problem's constraints: how they are stated, the check of their form, and what follows from them.
import { plural, printable } from '../text/words.js';
import { type Constraint, flawInMeaning, mustHoldIntegers, shown } from './constraint-kinds.js';
import type { Direction } from './objective.js';
import { type Answer, type AnySolver, COUNTERS, type Optimum, type Probe, type SolverOf } from './solver.js';

/** What the values of some variables cost. Under `best`, the sum of all the costs is minimised. */
export interface Cost {
  variables: number[];
  /** Is given the values of `variables`, in that order, even where they break a constraint. */
  cost(...values: number[]): number;
}

/** An instance, stated as variables and the rules on them. A solution is a value for each variable. */
export interface Constraints {
  /** For each variable, the integers that it may take, in the order in which they are tried. */
  domains: number[][];
  constraints: Constraint[];
  costs?: Cost[];
  /** What each variable is called. By default `x0`, `x1` and so on. */
  names?: string[];
  /** What the values are called, by value: `['red', 'green']` names 0 and 1. */
  valueNames?: Record<number, string>;
  /** A solution as text. By default it is a line for each variable: `WA = red`. */
  draw?(solution: number[]): string;
}

const SHAPE = '{ domains: [[1, 2], [1, 2]], constraints: [{ variables: [0, 1], holds: (a, b) => a < b }] }';

/** What a problem's `constraints` returned, with each value once in its domain. Throws if its form is wrong. */
export function checkedConstraints(stated: Constraints): Constraints {
  const { domains, constraints, costs = [], names } = stated ?? {};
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
    throw new Error(`domains[${index}] holds ${shown(domain[odd])}, and ${mustHoldIntegers(domain[odd])}`);
  }
  for (const [index, constraint] of constraints.entries()) {
    const flaw = flawInRule(constraint, 'holds', domains.length) ?? flawInMeaning(constraint, domains);
    if (flaw) throw new Error(`constraints[${index}] ${flaw}`);
  }
  if ('cost' in stated && !stated.costs) throw new Error('it has "cost", where "costs" is expected');
  if (!Array.isArray(costs)) throw new Error('costs must be a list, as in [{ variables: [0], cost: (a) => 2 * a }]');
  for (const [index, cost] of costs.entries()) {
    const flaw = flawInRule(cost, 'cost', domains.length);
    if (flaw) throw new Error(`costs[${index}] ${flaw}`);
  }
  return { ...stated, domains: domains.map((domain) => [...new Set(domain)]) };
}

function flawInRule(rule: unknown, method: 'holds' | 'cost', count: number): string | undefined {
  if (Array.isArray(rule)) return 'is a list. Spread it among the others, as in ...allDifferent(variables)';
  const { variables, [method]: call } = (rule ?? {}) as Partial<Constraint & Cost>;
  if (!Array.isArray(variables) || typeof call !== 'function')
    return `needs a list "variables" and a function "${method}"`;
  const odd = variables.findIndex((variable) => !Number.isInteger(variable) || variable < 0 || variable >= count);
  if (odd >= 0) return `is on variable ${shown(variables[odd])}, but the variables are numbered 0 to ${count - 1}`;
  if (call.length <= variables.length) return undefined;
  return `is on ${plural(variables.length, 'variable')}, but its ${method} takes ${plural(call.length, 'value')}`;
}

/** The members of a problem that follow from its constraints. */
export function membersFrom<Instance>(constraints: (instance: Instance) => Constraints): {
  verify(instance: Instance, solution: ArrayLike<number>): string | undefined;
  draw(instance: Instance, solution: number[]): string;
  describe(instance: Instance, variable: number, value: number): string;
  /** Undefined where no costs are stated. */
  totalCost(instance: Instance, solution: number[]): number | undefined;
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
    totalCost: (instance, solution) => totalCost(statedFor(instance), solution),
  };
}

function totalCost(stated: Constraints, solution: number[]): number | undefined {
  const { costs } = stated;
  if (!costs) return undefined;
  const valuesOf = ({ variables }: Cost): number[] => variables.map((variable) => solution[variable]);
  return sumOfCosts(stated, solution, (index) => costs[index].cost(...valuesOf(costs[index])));
}

/** `costAt` calls one of the costs on the solution. Throws unless each gives a finite number. */
export function sumOfCosts(stated: Constraints, solution: number[], costAt: (index: number) => unknown): number {
  let total = 0;
  for (const index of stated.costs?.keys() ?? []) {
    const cost = costAt(index);
    if (typeof cost !== 'number' || !Number.isFinite(cost)) {
      const rule = describeRule(stated, 'costs', index, solution);
      throw new TypeError(`${rule} is ${shown(cost)}, and must be a finite number`);
    }
    total += cost;
  }
  return total;
}

function flawInSolution(stated: Constraints, solution: ArrayLike<number>): string | undefined {
  const { domains, constraints } = stated;
  if (solution.length !== domains.length) return `it has ${plural(solution.length, 'value')}, not ${domains.length}`;
  const stray = domains.findIndex((domain, variable) => !domain.includes(solution[variable]));
  if (stray >= 0) return `${nameOf(stated, stray)} has ${shown(solution[stray])}, which is not in its domain`;
  const broken = constraints.findIndex((one) => !one.holds(...one.variables.map((variable) => solution[variable])));
  return broken < 0 ? undefined : `it breaks ${describeRule(stated, 'constraints', broken, solution)}`;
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
export function describeRule(
  stated: Constraints,
  list: 'constraints' | 'costs',
  index: number,
  values: ArrayLike<number>,
): string {
  const variables = [...new Set(stated[list]?.[index].variables)];
  const words = variables.map((variable) => describeValue(stated, variable, values[variable]));
  return `${list}[${index}] with ${words.join(', ') || 'no variables'}`;
}

/** By their own `draw`, or else with a line for each variable. */
function drawSolution(stated: Constraints, values: number[]): string {
  return stated.draw
    ? stated.draw(values)
    : values.map((value, variable) => describeValue(stated, variable, value)).join('\n');
}

/** What a solver that knows no problem is given in place of an instance. */
export interface Model extends Constraints {
  /** To maximise is to minimise the costs, whose sum is then the opposite of the objective. */
  direction?: Direction;
  /** For where no costs are stated. It takes only a solution, and so gives no bound. */
  objective?(solution: number[]): number;
}

export interface ConstraintSolver extends SolverOf<Model, Model, Answer> {
  optimise(model: Model, probe: Probe): Optimum;
  takesConstraints: true;
  /** Whether it checks the answers of a problem that picks no checkers. */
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
  problem: {
    name: string;
    direction: Direction;
    constraints?(instance: unknown): Constraints;
    objective(instance: unknown, solution: number[]): number;
  },
): AnySolver {
  if (!takesConstraints(solver)) return solver;
  const prepare = (instance: unknown): Model => ({
    ...(problem.constraints?.(instance) as Constraints),
    direction: problem.direction,
    objective: (solution) => problem.objective(instance, solution),
  });
  // The counters are listed so that they are 0, and not absent, where an empty domain leaves nothing to search.
  return { counters: [...COUNTERS], ...solver, problem: problem.name, prepare };
}
