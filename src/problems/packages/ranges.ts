// Which versions a range matches. A package may have thousands of both, so the bounds are found by bisection.
import type { Comparator, Range, SemVer } from 'semver';
import { only, type Versions, versionsIn } from '../../solvers/packages/project.js';

/** `versions` are newest first. */
export function matcherOf(versions: SemVer[]): (range: Range) => Versions {
  const newest = (count: number): Versions => only(count + 1) - 2n;
  const all = newest(versions.length);
  const prereleases = versions.reduce((set, { prerelease }, at) => (prerelease.length ? set | only(at + 1) : set), 0n);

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
    let matched = 0n;
    for (const comparators of range.set) matched |= comparators.reduce((set, next) => set & within(next), all);
    // A prerelease within the bounds matches only where the range asks for it.
    for (const version of versionsIn(matched & prereleases)) {
      if (!range.test(versions[version - 1])) matched ^= only(version);
    }
    return matched;
  };
}
