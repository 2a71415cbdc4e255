// Which versions a range matches. A package may have thousands of both, so the bounds are found by bisection.
import type { Comparator, Range, SemVer } from 'semver';
import { only, type Versions, versionsIn } from '../../solvers/packages/project.js';
import semver from './semver.cjs';

/** A range, or every version, or something that is not in the registry. */
export type Wanted = Range | 'any' | 'elsewhere';

/** Whether it is a URL, a repository, a path or an alias. npm fetches those, and no version of the package meets them. */
export function isElsewhere(text: string): boolean {
  return /[:/\\]|^\./.test(text);
}

/**
 * As npm checks what is installed, in arborist's dep-valid: a range is read loosely, and a bare `*` takes prereleases too.
 * So does `latest`, the one tag that every package has. Throws on other text.
 */
export function wantedBy(text: string): Wanted {
  if (['', '*', 'latest'].includes(text.trim())) return 'any';
  const { Range } = semver();
  return isElsewhere(text) ? 'elsewhere' : new Range(text, { loose: true });
}

export function prereleasesOf(versions: SemVer[]): Versions {
  return versions.reduce((set, { prerelease }, at) => (prerelease.length ? set | only(at + 1) : set), 0n);
}

/** `versions` are newest first. */
export function matcherOf(versions: SemVer[], prereleases: Versions): (range: Wanted) => Versions {
  const newest = (count: number): Versions => only(count + 1) - 2n;
  const all = newest(versions.length);

  const leading = (isIn: (version: SemVer) => boolean): Versions => {
    let [low, high] = [0, versions.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isIn(versions[middle])) low = middle + 1;
      else high = middle;
    }
    return newest(low);
  };

  const within = ({ value, operator, semver: bound }: Comparator): Versions => {
    if (value === '') return all;
    const above = (): Versions => leading((version) => version.compare(bound) > 0);
    const from = (): Versions => leading((version) => version.compare(bound) >= 0);
    if (operator === '>') return above();
    if (operator === '>=') return from();
    if (operator === '<') return all ^ from();
    return operator === '<=' ? all ^ above() : from() ^ above();
  };

  return (range) => {
    if (range === 'any') return all;
    if (range === 'elsewhere') return 0n;
    let matched = 0n;
    for (const comparators of range.set) matched |= comparators.reduce((set, next) => set & within(next), all);
    // A prerelease within the bounds matches only where the range asks for it.
    for (const version of versionsIn(matched & prereleases)) {
      if (!range.test(versions[version - 1])) matched ^= only(version);
    }
    return matched;
  };
}
