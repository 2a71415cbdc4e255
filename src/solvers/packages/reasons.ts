// Why a search rules a version out, or goes back.
import type { Reason } from '../../core/solver.js';
import { list } from '../../text/words.js';
import type { Incompatibility, Term } from './learning/incompatibility.js';
import { everyValue, NOT_INSTALLED, only, type Project, type Requirement, type Versions } from './project.js';
import { needOf, runsOf } from './words.js';

/** What a reason needs of an Installation. */
interface State {
  project: Project;
  left: Versions[];
  installed: Int32Array;
  chosen: number[];
}

/** For a requirement of the latest choice, or else of the root, that is about to be applied. */
export function requiredBy(state: State, requirement: Requirement): Reason {
  const pkg = state.chosen.at(-1);
  const by = pkg === undefined ? undefined : { package: pkg, versions: only(state.installed[pkg]) };
  const why = `since ${needOf(state.project, by, [requirement])}`;
  return narrowed(state, { package: requirement.package, unless: requirement.allows }, why, by ? [by.package] : []);
}

/** For an incompatibility whose first term is about to be kept from holding, or holds already. */
export function enforced(state: State, incompatibility: Incompatibility): Reason {
  const [first, ...others] = incompatibility.terms;
  const causes = others.map((term) => term.package);
  if ('causes' in incompatibility) return narrowed(state, first, 'by what it has learned', causes);
  const { by, requirement } = incompatibility;
  const unmet = first.package === by?.package ? ', which cannot be met' : '';
  return narrowed(state, first, `since ${needOf(state.project, by, [requirement])}${unmet}`, causes);
}

export function lessonOf({ packages }: Project, terms: Term[]): string {
  if (terms.length === 0) return 'It learns that there is no solution';
  const facts = terms.map(({ package: index, unless }) => {
    const pkg = packages[index];
    const others = everyValue(pkg) ^ unless;
    if (unless === NOT_INSTALLED) return `${pkg.name} is installed`;
    if (others === NOT_INSTALLED) return `${pkg.name} is left out`;
    return `${pkg.name} is ${unless & NOT_INSTALLED ? runsOf(pkg, others) : `not ${runsOf(pkg, unless)}`}`;
  });
  return `It learns that no solution has ${facts.length > 1 ? 'all of these' : 'this'}: ${facts.join('; ')}`;
}

/** `depths` are those of the choices that are to blame, where the search knows them. Depth 0 is the root. */
export function deadEnd({ project: { packages }, installed, chosen }: State, stuck: number, depths: number[]): Reason {
  const { name, releases } = packages[stuck];
  if (releases.length === 0) return { text: `The registry has no ${name}`, stuck };
  const causes = chosen.filter((_, index) => depths.includes(index + 1));
  const blamed = causes.map((pkg) => `${packages[pkg].name} ${runsOf(packages[pkg], only(installed[pkg]))}`);
  const because = blamed.length > 0 ? `, because of ${list(blamed)}` : '';
  return { text: `No version was left to try for ${name}${because}`, stuck, causes };
}

/** The term's package is about to keep only the values `unless`. */
function narrowed({ project, left }: State, { package: index, unless }: Term, why: string, causes: number[]): Reason {
  const pkg = project.packages[index];
  const lost = left[index] & ~unless & ~NOT_INSTALLED;
  const stuck = (left[index] & unless) === 0n ? index : undefined;
  if (lost) return { text: `Ruled out: ${pkg.name} ${runsOf(pkg, lost)}, ${why}`, stuck, causes };
  const needed = `Needed: ${pkg.name}, ${why}`;
  const lack = pkg.releases.length > 0 ? 'it has no version left' : 'the registry lacks it';
  return { text: stuck === undefined ? needed : `${needed}, but ${lack}`, stuck, causes };
}
