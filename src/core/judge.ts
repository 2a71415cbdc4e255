// The one place that says whether a count of solutions is right. docs/method.md states the rules.
import { plural, withCommas } from '../text/words.js';
import { type KnownCount, placeOf } from './instance-set.js';

export interface Identity {
  solver: string;
  /** The same for all the versions and settings of one solver. */
  lineage: string;
}

/** What one solve tells of an instance, or of a symmetry of it. */
export interface Testimony extends Identity {
  /** Absent if the solve did not finish. */
  count?: number;
  /** How many distinct solutions it showed, each of them verified. */
  shown: number;
  /** How many it gave the probe, if that was more than could be told apart. */
  told?: number;
  /** Of a checking solver, its place in the order of preference. */
  rank?: number;
}

export interface Evidence {
  maxSolutions: number;
  known?: KnownCount;
  testimonies: Testimony[];
}

export type Judgement =
  | { is: 'confirmed' | 'unconfirmed' }
  /** `isFinal` says that no further evidence could clear it. */
  | { is: 'wrong'; message: string; isTooFew: boolean; isFinal: boolean };

/** Weighs all the evidence on one instance. The order of the testimonies makes no difference. */
export class Judge {
  private readonly maxSolutions: number;
  private readonly testimonies: Testimony[];
  /** The most that any one solve showed. They are not pooled, since two solvers may write a solution differently. */
  private readonly shown: number = 0;
  /** Absent if solutions disprove it. */
  private readonly known?: KnownCount;
  /** The bounds that the solutions and the known answer set on a right count. */
  private readonly least: number;
  private readonly most: number;
  private weighed?: { checkers: Testimony[]; agreed?: number };

  constructor(private readonly evidence: Evidence) {
    const { maxSolutions, known, testimonies } = evidence;
    this.maxSolutions = maxSolutions;
    this.testimonies = testimonies;
    for (const { shown } of testimonies) this.shown = Math.max(this.shown, shown);
    this.known = this.shown > (known?.atMost ?? Infinity) ? undefined : known;
    this.least = Math.min(Math.max(this.shown, this.known?.atLeast ?? 0), maxSolutions);
    this.most = Math.min(this.known?.atMost ?? Infinity, maxSolutions);
  }

  /** Rules on a count that a solver of this lineage gave. */
  weigh(lineage: string, count: number): Judgement {
    const wrong = (truth: string, isTooFew: boolean, isFinal: boolean): Judgement => {
      return { is: 'wrong', message: `found ${solutionsPhrase(count)}, but ${truth}`, isTooFew, isFinal };
    };
    const { known, shown, maxSolutions, least } = this;
    const isRefuted = count < Math.min(shown, maxSolutions);
    if (known && (count < Math.min(known.atLeast, maxSolutions) || count > this.most)) {
      return wrong(knownPhrase(known), count < least, isRefuted || !known.source);
    }
    if (isRefuted) return wrong(this.showing(count), true, true);
    const settled = this.settledCount(lineage);
    if (settled === undefined) return { is: 'unconfirmed' };
    if (settled === count) return { is: 'confirmed' };
    return wrong(`${this.checkerOf(lineage)?.solver} finds ${settled}`, count < settled, false);
  }

  /** The right count, if there is more to show it than this solver's own word. */
  settledCount(lineage?: string): number | undefined {
    if (this.least === this.most) return this.least;
    return this.checkerOf(lineage)?.count ?? this.weighAll().agreed;
  }

  /** Whether to ask another solver. A user's count is put to one too, since only a solution could disprove it. */
  needsOpinion(lineage?: string): boolean {
    if (this.settledCount(lineage) === undefined) return true;
    if (!this.known?.source || this.most === this.maxSolutions) return false;
    return !this.testimonies.some((other) => other.lineage !== lineage && (other.count ?? Infinity) <= this.most);
  }

  /** The solves whose solutions were not all told apart, and could refute a count that still stands if they were. */
  worthRepeating(): Testimony[] {
    const untold = this.testimonies.filter(({ told }) => told !== undefined);
    if (untold.length === 0) return [];
    const lowest = this.standing().reduce((low, { count = low }) => Math.min(low, count), this.most);
    return this.known && !this.known.source ? [] : untold.filter(({ told = 0 }) => told > lowest);
  }

  /** What is wrong with the set's own answer, if solutions disprove it. */
  get erratum(): string | undefined {
    const { known } = this.evidence;
    if (known?.atMost === undefined || this.known) return undefined;
    const said = `${placeOf(known) ?? 'the set'} gives the count ${known.atMost}`;
    return `${said}, but ${this.showing(known.atMost)}, so that count is ignored`;
  }

  private isPossible(count: number): boolean {
    return count >= this.least && count <= this.most;
  }

  /** The best checking solver that is not this one in any version. */
  private checkerOf(lineage?: string): Testimony | undefined {
    return this.weighAll().checkers.find((checker) => checker.lineage !== lineage);
  }

  /** The counts that no solution, known answer or checking solver speaks against. */
  private standing(): Testimony[] {
    return this.testimonies.filter(
      ({ lineage, count }) =>
        count !== undefined && this.isPossible(count) && (this.checkerOf(lineage)?.count ?? count) === count,
    );
  }

  private weighAll(): { checkers: Testimony[]; agreed?: number } {
    if (this.weighed) return this.weighed;
    const ranked = this.testimonies.filter(({ rank, count }) => rank !== undefined && count !== undefined);
    const byLineage = new Map(ranked.toSorted(byPreference).map((checker) => [checker.lineage, checker]));
    // One that is refuted, or gives two symmetries different counts, has no say.
    for (const { lineage, count = 0 } of ranked) {
      if (!this.isPossible(count) || count !== byLineage.get(lineage)?.count) byLineage.delete(lineage);
    }
    this.weighed = { checkers: [...byLineage.values()] };

    const [first, ...others] = this.standing();
    const isUnanimous = others.every(({ count }) => count === first.count);
    if (isUnanimous && others.some(({ lineage }) => lineage !== first.lineage)) this.weighed.agreed = first.count;
    return this.weighed;
  }

  /** Who showed more solutions than this count. */
  private showing(count: number): string {
    const { solver, shown } = this.testimonies
      .filter(({ shown }) => shown > count)
      .reduce((best, next) => (byPreference(next, best) < 0 ? next : best));
    return `${solver} shows ${count === 0 ? 'one' : withCommas(shown)}`;
  }
}

function byPreference(one: Testimony, other: Testimony): number {
  const [rank, otherRank] = [one.rank ?? Number.MAX_VALUE, other.rank ?? Number.MAX_VALUE];
  return rank - otherRank || other.shown - one.shown || one.solver.localeCompare(other.solver, 'en');
}

function solutionsPhrase(count: number): string {
  return count === 0 ? 'no solution' : plural(count, 'solution');
}

function knownPhrase(known: KnownCount): string {
  const count = `${known.atLeast === known.atMost ? '' : 'at least '}${known.atLeast}`;
  return known.source ? `${placeOf(known)} gives the count ${count}` : `the known count is ${count}`;
}
