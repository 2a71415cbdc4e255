// Why a search rules a version out, or goes back.
import type { Reason } from '../../core/solver.js';
import type { Incompatibility, Term } from './learning/incompatibility.js';
import { everyValue, NOT_INSTALLED, only, type Project, type Requirement, type Versions } from './project.js';
import { listOf, needOf, runsOf } from './words.js';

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
  const text = needOf(state.project, by, [requirement]);
  return narrowedBy(state, text, requirement.package, requirement.allows, by ? [by.package] : []);
}

/** For an incompatibility whose first term is about to be kept from holding, or holds already. */
export function enforced(state: State, incompatibility: Incompatibility): Reason {
  const { project } = state;
  const [first, ...others] = incompatibility.terms;
  const text =
    'causes' in incompatibility
      ? `It has learned that ${lessonOf(project, incompatibility.terms)}`
      : needOf(project, incompatibility.by, [incompatibility.requirement]);
  const causes = others.map((term) => term.package);
  return narrowedBy(state, text, first.package, first.unless, causes);
}

/** `there is no solution with web 2.0.0 and without log 1.0.0`. */
export function lessonOf({ packages }: Project, terms: Term[]): string {
  const parts = terms.map(({ package: index, unless }) => {
    const pkg = packages[index];
    return unless & NOT_INSTALLED
      ? `with ${pkg.name} ${runsOf(pkg, everyValue(pkg) ^ unless)}`
      : `without ${pkg.name} ${runsOf(pkg, unless)}`;
  });
  return `there is no solution ${listOf(parts, ' and ')}`.trim();
}

/** `depths` are those of the choices that are to blame, where the search knows them. Depth 0 is the root. */
export function deadEnd({ project, installed, chosen }: State, stuck: number, depths: number[]): Reason {
  const { packages } = project;
  if (packages[stuck].releases.length === 0) return { text: `The registry has no ${packages[stuck].name}`, stuck };
  const causes = chosen.filter((_, index) => depths.includes(index + 1));
  const blamed = causes.map((pkg) => `${packages[pkg].name} ${runsOf(packages[pkg], only(installed[pkg]))}`);
  const because = blamed.length > 0 ? `, because of ${listOf(blamed, ' and ')}` : '';
  return { text: `${packages[stuck].name} had no version left${because}`, stuck, causes };
}

function narrowedBy({ project, left }: State, rule: string, index: number, kept: Versions, causes: number[]): Reason {
  const pkg = project.packages[index];
  const lost = left[index] & ~kept & ~NOT_INSTALLED;
  const stuck = (left[index] & kept) === 0n ? index : undefined;
  if (pkg.releases.length === 0) return { text: `${rule}, but the registry has no ${pkg.name}`, stuck, causes };
  const effect = lost ? `rules out ${pkg.name} ${runsOf(pkg, lost)}` : `makes ${pkg.name} needed`;
  return { text: `${rule}, which ${effect}`, stuck, causes };
}
