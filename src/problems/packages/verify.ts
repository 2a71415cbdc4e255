import type { Project } from '../../solvers/packages/project.js';
import semver from './semver.cjs';

/** npm's rule for what is installed. A URL, a path, an alias or a tag asks for something that no registry's version is. */
function meets(version: string, range: string): boolean {
  if (/^\s*(\*|latest)?\s*$/.test(range)) return true;
  const isElsewhere = /[:/\\]|^\./.test(range);
  return !isElsewhere && semver().satisfies(version, range, { loose: true });
}

/** It asks semver about each requirement, and so does not rest on the matching that the solvers are given. */
export function verifyInstallation({ root, packages }: Project, installed: ArrayLike<number>): string | undefined {
  if (installed.length > packages.length) return 'it installs a package that the registry does not have';
  if (installed.length < packages.length) return `it has values for ${installed.length} of ${packages.length} packages`;
  const releases = packages.map(({ releases }, pkg) => releases[installed[pkg] - 1]);
  const unknown = packages.find((_, pkg) => installed[pkg] !== 0 && !releases[pkg]);
  if (unknown) return `${unknown.name} is installed twice, or in a version that the registry does not have`;

  const needed = new Set<number>();
  const askers = [{ who: 'the root', requires: root }];
  for (const { who, requires } of askers) {
    for (const { package: pkg, range } of requires) {
      const [{ name }, release] = [packages[pkg], releases[pkg]];
      if (!release) return `${who} needs ${name}, which is not installed`;
      if (!meets(release.version, range)) return `${who} needs ${name} ${range}, not ${release.version}`;
      if (!needed.has(pkg)) askers.push({ who: `${name} ${release.version}`, requires: release.requires });
      needed.add(pkg);
    }
  }
  const orphan = packages.find((_, pkg) => releases[pkg] && !needed.has(pkg));
  return orphan && `${orphan.name} is installed, but nothing needs it`;
}
