// A problem's constraints: checking their form, verifying a solution by them, and their words.
import type { Constraints } from '../define.js';
import { plural, printable } from '../text/words.js';
import { messageOf, UsageError } from './errors.js';
import type { DomainsLayout } from './layout.js';
import type { Problem } from './problem.js';

const SHAPE = '{ domains: [[1, 2], [1, 2]], constraints: [{ variables: [0, 1], holds: (a, b) => a < b }] }';

/** What a problem's `constraints` returned, with each value once in its domain. Throws if its form is wrong. */
export function checkedConstraints(stated: Constraints): Constraints {
  const { domains, constraints, names } = Object(stated) as Constraints;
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
  const { variables, holds } = Object(constraint);
  if (!Array.isArray(variables) || typeof holds !== 'function')
    return 'needs a list "variables" and a function "holds"';
  const odd = variables.findIndex((variable) => !Number.isInteger(variable) || variable < 0 || variable >= count);
  if (odd >= 0) return `is on variable ${shown(variables[odd])}, but the variables are numbered 0 to ${count - 1}`;
  if (holds.length <= variables.length) return undefined;
  return `is on ${plural(variables.length, 'variable')}, but its holds takes ${plural(holds.length, 'value')}`;
}

/** The members of a problem that follow from its constraints. */
export function membersFrom<Instance>(
  constraints: (instance: Instance) => Constraints,
): Pick<Problem<Instance>, 'verify' | 'draw' | 'layout' | 'describe'> {
  // One instance is asked about again and again: at each solution, and at each step of a trace.
  let latest: { instance: Instance; stated: Constraints } | undefined;
  const statedFor = (instance: Instance): Constraints => {
    if (!latest || latest.instance !== instance) latest = { instance, stated: constraints(instance) };
    return latest.stated;
  };
  return {
    verify: (instance, solution) => flawInSolution(statedFor(instance), solution),
    draw: (instance, solution) => drawSolution(statedFor(instance), solution),
    layout: (instance) => layoutOf(statedFor(instance)),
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

function layoutOf(stated: Constraints): DomainsLayout {
  const { domains, valueNames } = stated;
  return { kind: 'domains', domains, names: domains.map((_, variable) => nameOf(stated, variable)), valueNames };
}

function nameOf({ names }: Constraints, variable: number): string {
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

/** By the problem's own `draw`, or else with a line for each variable. */
function drawSolution(stated: Constraints, solution: ArrayLike<number>): string {
  const values = Array.from(solution);
  if (!stated.draw) return values.map((value, variable) => describeValue(stated, variable, value)).join('\n');
  try {
    return stated.draw(values).split(/\r?\n/).map(printable).join('\n');
  } catch (error) {
    throw new UsageError(`the problem's draw must return a string, but failed with "${messageOf(error)}"`);
  }
}
