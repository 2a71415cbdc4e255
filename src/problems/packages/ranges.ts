// Which versions a range matches. A package may have thousands of both, so the bounds are found by bisection.
import type { Comparator, Range, SemVer } from 'semver';
import { only, type Versions, versionsIn } from '../../solvers/packages/project.js';
import semver from './semver.cjs';

/** A range, or every version, or something that is not in the registry. */
export type Wanted = Range | 'any' | 'elsewhere';

/** A word such as `next`, which does not begin as `v1` or `x.x` does. */
const TAG = /^(?!latest$|v*(\d|x$|x\.))[a-z][\w.-]*$/i;

// Read loosely, semver drops the words that it cannot read, and takes 1.2.34.5 for 1.2.3-4.5. These spellings lose nothing.
const LABELS = /[\da-zA-Z-]+(\.[\da-zA-Z-]+)*/.source;
const FULL = String.raw`\d+\.\d+\.\d+((-|(?=[a-zA-Z]))${LABELS})?(\+${LABELS})?`;
const BOUND = String.raw`v?(${FULL}|\d+\.\d+(\.[xX*])?|(\d+|[xX*])(\.[xX*]){0,2})`;
const VERSION = new RegExp(`^v?${FULL}$`);
const COMPARATOR = new RegExp(String.raw`^([<>]=?|==?|~>?|\^)?${BOUND}$`);
const SPAN = new RegExp(`^${BOUND} - ${BOUND}$`);

/** What the text is, in the plural, if it is something that npm would look up or fetch. No version meets it here. */
export function unfollowedKind(text: string): string | undefined {
  if (/^\s*(npm|workspace):/.test(text)) return 'aliases';
  if (/[:/\\]|^\./.test(text)) return 'URLs and paths';
  return TAG.test(text.trim()) ? 'tags' : undefined;
}

/** Throws if the text is no version. */
export function versionBy(text: string): SemVer {
  const { SemVer } = semver();
  if (!VERSION.test(text)) throw new TypeError(`Invalid version: ${text}`);
  return new SemVer(text, { loose: true });
}

/**
 * A bare `*` takes prereleases too, as where npm checks what is installed, in arborist's dep-valid. So does `latest`
 * here, since a project does not say which version has that tag. Throws if the text is malformed.
 */
export function wantedBy(text: string): Wanted {
  if (['', '*', 'latest'].includes(text.trim())) return 'any';
  const { Range } = semver();
  return unfollowedKind(text) ? 'elsewhere' : new Range(text, { loose: text.split('||').every(isReadWhole) });
}

function isReadWhole(alternative: string): boolean {
  const words = alternative
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/([<>=~^]) (?=[\dvxX*])/g, '$1');
  return words === '' || SPAN.test(words) || words.split(' ').every((word) => COMPARATOR.test(word));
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
