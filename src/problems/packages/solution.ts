// A solution's one-line form is `a@1.0.0,b@2.1.0` in any order, or `{}` if nothing is needed.
import type { ProgramForms } from '../../core/program-forms.js';
import type { Project } from '../../solvers/packages/project.js';
import type { Domains } from '../../views/domains.js';

const EMPTY = '{}';
const PINNED = /^(.+)@(v?\d[\w.+-]*)$/;
/** No version has this value, so the verifier objects to it. */
const UNKNOWN = -1;

function pinsOf(installed: ArrayLike<number>, { packages }: Project): [name: string, version: string][] {
  return packages.flatMap(({ name, releases }, pkg) =>
    installed[pkg] ? [[name, releases[installed[pkg] - 1]?.version]] : [],
  );
}

export function formatInstallation(installed: ArrayLike<number>, project: Project): string {
  return (
    pinsOf(installed, project)
      .map((pin) => pin.join('@'))
      .join(',') || EMPTY
  );
}

export function parseInstallation(word: string, { packages }: Project): number[] | undefined {
  const pins = word === EMPTY ? [] : word.split(',').map((pin) => PINNED.exec(pin));
  if (!pins.every((pin) => pin !== null)) return undefined;
  const indexOf = new Map(packages.map(({ name }, pkg) => [name, pkg]));
  const installed = packages.map(() => 0);
  for (const [, name, version] of pins) {
    const pkg = indexOf.get(name) ?? packages.length;
    const value = (packages[pkg]?.releases.findIndex((release) => release.version === version) ?? -1) + 1;
    installed[pkg] = value === 0 || installed[pkg] ? UNKNOWN : value;
  }
  return installed;
}

export const programs: ProgramForms<Project> = {
  file: { extension: '.json' },
  wordsForNone: /\b(un|not )resolvable|(not|n't|unable to|failed to) (be )?resolve/i,
  /** The pins may also be set apart by spaces, or stand one to a line. */
  solutionAt(lines, last, project) {
    const pinsOn = (line = ''): string[] => {
      const words = line.split(/[\s,]+/).filter((word) => word !== '' && !/^\w+=/.test(word));
      return words.every((word) => word === EMPTY || PINNED.test(word)) ? words : [];
    };
    const pins = pinsOn(lines[last]);
    if (pins.length === 1)
      for (let at = last - 1; pinsOn(lines[at]).length === 1; at--) pins.push(...pinsOn(lines[at]));
    return parseInstallation(pins.join(','), project);
  },
};

export function drawInstallation(project: Project, installed: ArrayLike<number>): string {
  const pins = pinsOf(installed, project);
  const width = pins.reduce((widest, [name]) => Math.max(widest, name.length), 0);
  return pins.map(([name, version]) => `  ${name.padEnd(width)}  ${version}`).join('\n') || '  Nothing is needed.';
}

export function domainsOf({ packages }: Project): Domains {
  return {
    names: packages.map(({ name }) => name),
    domains: packages.map(({ releases }) => releases.map((_, index) => index + 1)),
    ownValueNames: packages.map(({ releases }) => ['not needed', ...releases.map(({ version }) => version)]),
  };
}

/** `a@1.0.0`. A user's solver may report a package or a version that is not there. */
export function describeVersion({ packages }: Project, pkg: number, value: number): string {
  return `${packages[pkg]?.name ?? `#${pkg}`}@${packages[pkg]?.releases[value - 1]?.version ?? `#${value}`}`;
}
