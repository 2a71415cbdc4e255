// A variable is a package. Its value is a version, counted from 1 for the newest, or 0 where it is not installed.
import type { Answer, SolverOf } from '../../core/solver.js';
import type { BundledInstances } from '../../define.js';

/** A set of values: bit v stands for the value v. */
export type Versions = bigint;

export const NOT_INSTALLED: Versions = 1n;

export type Project = BundledInstances['packages'];
export type Package = Project['packages'][number];
/** Equal requirements are one and the same object. */
export type Requirement = Project['root'][number];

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
