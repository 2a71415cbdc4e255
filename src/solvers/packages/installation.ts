import type { Answer, Probe } from '../../core/solver.js';
import {
  everyValue,
  NOT_INSTALLED,
  only,
  type Project,
  type Requirement,
  type Versions,
  versionsIn,
} from './project.js';
import { deadEnd, requiredBy } from './reasons.js';

export const NONE = -1;

/** A package lost some of its values. */
export interface Narrowing<Cause = unknown> {
  package: number;
  before: Versions;
  countBefore: number;
  installedBefore: number;
  /** Its place in the trail. */
  position: number;
  /** How many choices stood. */
  depth: number;
  cause: Cause | undefined;
  /** The same package's narrowing before this one. */
  previous: Narrowing<Cause> | undefined;
}

/** What a search has installed so far, what is left for each package, and the trail by which to take it all back. */
export class Installation<Cause = unknown> {
  readonly installed: Int32Array;
  readonly left: Versions[];
  /** How many versions are left. */
  readonly count: number[];
  /** The packages that must be installed, in the order in which that became so. */
  readonly needed: number[] = [];
  /** The packages whose version was chosen, in order. */
  readonly chosen: number[] = [];
  readonly trail: Narrowing<Cause>[] = [];
  readonly latest: (Narrowing<Cause> | undefined)[];

  constructor(
    readonly project: Project,
    readonly probe: Probe,
  ) {
    const { packages } = project;
    this.installed = new Int32Array(packages.length);
    this.left = packages.map(everyValue);
    this.count = packages.map(({ releases }) => releases.length);
    this.latest = packages.map(() => undefined);
  }

  /** Leaves a package only values from `kept`. Returns whether it lost any. */
  narrow(pkg: number, kept: Versions, cause?: Cause): boolean {
    const before = this.left[pkg];
    const after = before & kept;
    if (after === before) return false;
    const lost = versionsIn(before ^ after);
    this.record(pkg, after, this.count[pkg] - lost.length, cause);
    for (const version of lost) this.probe.prune(pkg, version);
    return true;
  }

  /** Narrows by each requirement in turn. Stops at a package that has nothing left and `isFatal`, and returns that. */
  require(requirements: Requirement[], isFatal = (_pkg: number): boolean => true): number {
    const { probe, left } = this;
    for (const requirement of requirements) {
      const { package: pkg, allows } = requirement;
      probe.check();
      if (probe.wantsReasons && left[pkg] & ~allows & ~NOT_INSTALLED) probe.because(requiredBy(this, requirement));
      this.narrow(pkg, allows);
      if (left[pkg] === 0n && isFatal(pkg)) {
        this.explainDeadEnd(pkg);
        return pkg;
      }
    }
    return NONE;
  }

  /** `culprits` are the choices that are to blame, by their depth. */
  explainDeadEnd(pkg: number, culprits?: Iterable<number>): void {
    if (this.probe.wantsReasons) this.probe.because(deadEnd(this, pkg, [...(culprits ?? [])]));
  }

  /** The versions that are left, in the order in which to try them: the newest first, and prereleases last. */
  candidates(pkg: number): number[] {
    const [left, { prereleases = 0n }] = [this.left[pkg], this.project.packages[pkg]];
    if (prereleases === 0n) return versionsIn(left);
    return [...versionsIn(left & ~prereleases), ...versionsIn(left & prereleases)];
  }

  /** Tries a version: one node. Returns what that version requires. */
  choose(pkg: number, version: number): Requirement[] {
    this.probe.place(pkg, version);
    this.chosen.push(pkg);
    this.record(pkg, only(version), 1);
    this.installed[pkg] = version;
    return this.project.packages[pkg].releases[version - 1].requires;
  }

  /** Takes back the latest choice, and all that followed from it. */
  undo(): void {
    const { trail, chosen } = this;
    while (trail.at(-1)?.depth === chosen.length) {
      const { package: pkg, before, countBefore, installedBefore, previous } = trail.pop() as Narrowing<Cause>;
      if ((before ^ this.left[pkg]) & NOT_INSTALLED) this.needed.pop();
      this.installed[pkg] = installedBefore;
      this.left[pkg] = before;
      this.count[pkg] = countBefore;
      this.latest[pkg] = previous;
    }
    this.probe.undo(chosen.pop() as number);
  }

  /** Of the packages that are needed and not yet installed, the first with the least `score`. */
  openWithLeast(score: (pkg: number) => number): number {
    this.probe.scan();
    let best = NONE;
    for (const pkg of this.needed) {
      if (this.installed[pkg] === 0 && (best === NONE || score(pkg) < score(best))) best = pkg;
    }
    return best;
  }

  answer(isSolved: boolean): Answer {
    if (!isSolved) return { count: 0 };
    this.probe.solution(this.installed);
    return { count: 1, solution: this.installed };
  }

  private record(pkg: number, after: Versions, count: number, cause?: Cause): void {
    const before = this.left[pkg];
    if ((before ^ after) & NOT_INSTALLED) this.needed.push(pkg);
    const narrowing = {
      package: pkg,
      before,
      countBefore: this.count[pkg],
      installedBefore: this.installed[pkg],
      position: this.trail.length,
      depth: this.chosen.length,
      cause,
      previous: this.latest[pkg],
    };
    this.trail.push(narrowing);
    this.latest[pkg] = narrowing;
    this.left[pkg] = after;
    this.count[pkg] = count;
  }
}
