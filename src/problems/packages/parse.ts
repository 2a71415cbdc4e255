// The one-line form: `{"root":{NAME:RANGE},"packages":{NAME:{VERSION:{NAME:RANGE}}}}`.
import type { SemVer } from 'semver';
import { UsageError } from '../../core/errors.js';
import type { Package, Project, Requirement, Versions } from '../../solvers/packages/project.js';
import { plural, printable, shorten } from '../../text/words.js';
import { matcherOf, prereleasesOf, versionBy, type Wanted, wantedBy } from './ranges.js';

/** A name or a version must be able to stand in a solution's one-line form. */
const WORD = /^[^\s,\p{C}]+$/u;

/** A set of versions takes a bit for each, and a package may be asked for in as many ranges as it has versions. */
const MAX_VERSIONS = 10_000;

/** Something wrong in a project, under these keys. */
export class Flaw extends UsageError {
  constructor(
    readonly path: string[],
    what: string,
  ) {
    super(printable(path.length > 0 ? `${path.map((key) => shorten(key, 80)).join(' > ')}: ${what}` : what));
  }
}

interface Listed extends Package {
  index: number;
  match(wanted: Wanted): Versions;
  /** The requirements on it, by their range. */
  required: Map<string, Requirement>;
}

/** Each timed solve gets a copy of its own, and to match a real registry's ranges takes far longer than most solves. */
let latest: { line: string; project: Project } | undefined;

export function parseProject(line: string): Project {
  if (latest?.line !== line) latest = { line, project: projectOf(JSON.parse(line)) };
  return copyOf(latest.project);
}

function copyOf({ root, packages }: Project): Project {
  const copies = new Map<Requirement, Requirement>();
  const copy = (requirement: Requirement): Requirement => {
    if (!copies.has(requirement)) copies.set(requirement, { ...requirement });
    return copies.get(requirement) as Requirement;
  };
  return {
    root: root.map(copy),
    packages: packages.map(({ name, releases, prereleases }) => ({
      name,
      prereleases,
      releases: releases.map(({ version, requires }) => ({ version, requires: requires.map(copy) })),
    })),
  };
}

export function projectOf(json: unknown): Project {
  const parts = new Map(entriesOf(json, [], 'an object with "root" and "packages"'));
  const absent = ['root', 'packages'].find((key) => !parts.has(key));
  if (absent) throw new Flaw([], `"${absent}" is missing. A project has "root" and "packages"`);

  const listed = new Map<string, Listed>();
  const ranges = new Map<string, Wanted>();
  const list = (name: string, path: string[], versions: { text: string; parsed: SemVer }[] = []): Listed => {
    if (!WORD.test(name)) throw new Flaw(path, "a package's name is one word, without commas");
    const releases = versions.map(({ text }) => ({ version: text, requires: [] }));
    const parsed = versions.map((version) => version.parsed);
    const prereleases = prereleasesOf(parsed);
    const match = matcherOf(parsed, prereleases);
    const pkg: Listed = { name, releases, prereleases, index: listed.size, match, required: new Map() };
    listed.set(name, pkg);
    return pkg;
  };
  const requirementsOf = (value: unknown, path: string[]): Requirement[] =>
    entriesOf(value, path, 'requirements, as in {"b": "^1.0.0"} or {}').map(([name, range]) => {
      if (typeof range !== 'string') throw unexpected(range, [...path, name], 'a range in quotes, as in "^1.0.0"');
      const { index, match, required } = listed.get(name) ?? list(name, [...path, name]);
      if (!required.has(range)) {
        if (!ranges.has(range)) ranges.set(range, rangeOf(range, [...path, name]));
        required.set(range, { package: index, range, allows: match(ranges.get(range) as Wanted) });
      }
      return required.get(range) as Requirement;
    });

  const registry = entriesOf(parts.get('packages'), ['packages'], 'an object of packages').map(([name, value]) => {
    const path = ['packages', name];
    const entries = entriesOf(value, path, 'versions, as in {"1.0.0": {}}');
    if (entries.length > MAX_VERSIONS) throw new Flaw(path, `the limit is ${plural(MAX_VERSIONS, 'version')}`);
    const versions = entries
      .map(([text, requires]) => ({ text, requires, parsed: versionOf(text, [...path, text]) }))
      .sort((a, b) => b.parsed.compare(a.parsed) || b.parsed.compareBuild(a.parsed));
    return { versions, pkg: list(name, path, versions) };
  });
  const root = requirementsOf(parts.get('root'), ['root']);
  for (const { versions, pkg } of registry) {
    for (const [at, { text, requires }] of versions.entries()) {
      pkg.releases[at].requires = requirementsOf(requires, ['packages', pkg.name, text]);
    }
  }
  return {
    root,
    packages: [...listed.values()].map(({ name, releases, prereleases }) => ({ name, releases, prereleases })),
  };
}

function entriesOf(value: unknown, path: string[], expected: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw unexpected(value, path, expected);
  return Object.entries(value);
}

function unexpected(value: unknown, path: string[], expected: string): Flaw {
  const isNested = typeof value === 'object' && value !== null;
  const found = isNested ? (Array.isArray(value) ? 'an array' : 'an object') : shorten(JSON.stringify(value), 40);
  return new Flaw(path, `expected ${expected}, but found ${found}`);
}

function versionOf(text: string, path: string[]): SemVer {
  try {
    return versionBy(text);
  } catch {
    throw new Flaw(path, 'this is no version. One has three numbers, as in 1.2.0 or 2.0.0-beta.1');
  }
}

function rangeOf(text: string, path: string[]): Wanted {
  try {
    return wantedBy(text);
  } catch {
    throw new Flaw(path, `"${shorten(text, 60)}" is no range. Ranges are npm's, as in "^1.2.0" or ">=2 <4"`);
  }
}
