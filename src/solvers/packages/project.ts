// A variable is a package. Its value is a version, counted from 1 for the newest, or 0 where it is not installed.
import type { Answer, SolverOf } from '../../core/solver.js';

/** A set of values: bit v stands for the value v. */
export type Versions = bigint;

export const NOT_INSTALLED: Versions = 1n;

/** On the package with this index. `allows` has the values that the range matches. Equal ones are the same object. */
export interface Requirement {
  package: number;
  range: string;
  allows: Versions;
}

/** Its value v stands for `releases[v - 1]`. One that is required but missing from the registry has no releases. */
export type Package = {
  name: string;
  releases: { version: string; requires: Requirement[] }[];
  /** The values of versions such as 2.0.0-beta.1. */
  prereleases?: Versions;
};

export type Project = { root: Requirement[]; packages: Package[] };

export type PackagesSolver = SolverOf<Project, Project, Answer>;

export function only(value: number): Versions {
  return 1n << BigInt(value);
}

/** Each version, and not being installed. */
export function everyValue({ releases }: Package): Versions {
  return only(releases.length + 1) - 1n;
}

/** Newest first. */
export function versionsIn(set: Versions): number[] {
  const bits = set.toString(2);
  const versions = [];
  for (let version = 1; version < bits.length; version++) {
    if (bits[bits.length - 1 - version] === '1') versions.push(version);
  }
  return versions;
}
