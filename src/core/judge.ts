// The one place that says whether a count of solutions, or a claim to be best, is right. docs/method.md states the rules.
import type { Evidence, Testimony } from './evidence.js';
import type { KnownAnswer } from './instance-set.js';
import { type Scale, scaleOf } from './scales.js';

export type Judgement =
  | { is: 'confirmed' | 'unconfirmed' }
  /** `hasMissed` says that it missed a solution, and `isFinal` that no further evidence could clear it. */
  | { is: 'wrong'; message: string; hasMissed: boolean; isFinal: boolean };

/** Weighs all the evidence on one instance. The order of the testimonies makes no difference. */
export class Judge {
  private readonly scale: Scale;
  private readonly testimonies: Testimony[];
  /** The most that any one solve showed. They are not pooled, since two solvers may write a solution differently. */
  private readonly shown: number;
  /** Absent if solutions disprove it. */
  private readonly known?: KnownAnswer;
  /** The bounds that the solutions and the known answer set on a right claim. */
  private readonly least: number;
  private readonly most: number;
  private weighed?: { checkers: Testimony[]; agreed?: number };

  constructor(private readonly evidence: Evidence) {
    const { known, testimonies } = evidence;
    const scale = scaleOf(evidence);
    this.scale = scale;
    this.testimonies = testimonies;
    this.shown = testimonies.reduce((most, testimony) => Math.max(most, scale.shownBy(testimony)), scale.bottom);
    this.known = known && this.shown <= scale.boundsOf(known)[1] ? known : undefined;
    const [least, most] = this.known ? scale.boundsOf(this.known) : [scale.bottom, scale.top];
    this.least = Math.min(Math.max(this.shown, least), scale.top);
    this.most = Math.min(most, scale.top);
  }

  /** Rules on a solve that finished. */
  weigh(answer: Pick<Testimony, 'lineage' | 'count' | 'objective'>): Judgement {
    const { scale, known, shown, least } = this;
    const claim = scale.claimOf(answer) ?? scale.bottom;
    const wrong = (truth: string, hasMissed: boolean, isFinal: boolean): Judgement => {
      return { is: 'wrong', message: `found ${scale.found(claim)}, but ${truth}`, hasMissed, isFinal };
    };
    const isRefuted = claim < Math.min(shown, scale.top);
    if (known && (claim < Math.min(scale.boundsOf(known)[0], scale.top) || claim > this.most)) {
      return wrong(scale.gives(known), claim < least, isRefuted || !known.source);
    }
    if (isRefuted) return wrong(this.showing(claim), true, true);
    const settled = this.settled(answer.lineage);
    if (settled === undefined) return { is: 'unconfirmed' };
    if (settled === claim) return { is: 'confirmed' };
    return wrong(`${this.checkerOf(answer.lineage)?.solver} finds ${settled}`, claim < settled, false);
  }

  /** Whether the evidence says what the right answer is. */
  get isSettled(): boolean {
    return this.settled() !== undefined;
  }

  /** The solve that showed the most solutions, or the best one. */
  get witness(): Testimony | undefined {
    const { scale, shown, testimonies } = this;
    return shown > scale.bottom ? testimonies.find((testimony) => scale.shownBy(testimony) === shown) : undefined;
  }

  /** Whether to ask another solver. A user's answer is put to one too, since only a solution could disprove it. */
  needsOpinion(lineage?: string): boolean {
    const { scale, known, most } = this;
    if (this.settled(lineage) === undefined) return true;
    if (!known?.source || most === scale.top) return false;
    return !this.testimonies.some((other) => other.lineage !== lineage && (scale.claimOf(other) ?? Infinity) <= most);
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
    const [{ known, direction }, { scale }] = [this.evidence, this];
    if (!known || this.known) return undefined;
    const said = scale.gives({ ...known, source: known.source ?? 'the set' });
    return `${said}, but ${this.showing(scale.boundsOf(known)[1])}, so that ${direction ? 'answer' : 'count'} is ignored`;
  }

  /** The right claim, if there is more to show it than this solver's own word. */
  private settled(lineage?: string): number | undefined {
    if (this.least === this.most) return this.least;
    return this.claimOfChecker(lineage) ?? this.weighAll().agreed;
  }

  private isPossible(claim: number | undefined): boolean {
    return claim !== undefined && claim >= this.least && claim <= this.most;
  }

  /** The best checking solver that is not this one in any version. */
  private checkerOf(lineage?: string): Testimony | undefined {
    return this.weighAll().checkers.find((checker) => checker.lineage !== lineage);
  }

  private claimOfChecker(lineage?: string): number | undefined {
    const checker = this.checkerOf(lineage);
    return checker && this.scale.claimOf(checker);
  }

  /** Those whose claims no solution, known answer or checking solver speaks against. */
  private standing(): Testimony[] {
    return this.testimonies.filter((testimony) => {
      const claim = this.scale.claimOf(testimony);
      return this.isPossible(claim) && (this.claimOfChecker(testimony.lineage) ?? claim) === claim;
    });
  }

  private weighAll(): { checkers: Testimony[]; agreed?: number } {
    if (this.weighed) return this.weighed;
    const { claimOf } = this.scale;
    const ranked = this.testimonies.filter(({ rank, count }) => rank !== undefined && count !== undefined);
    const byLineage = new Map(ranked.toSorted(this.byPreference).map((checker) => [checker.lineage, checker]));
    // One that is refuted, or gives two symmetries different answers, has no say.
    for (const checker of ranked) {
      const isSteady = claimOf(checker) === claimOf(byLineage.get(checker.lineage) ?? {});
      if (!isSteady || !this.isPossible(claimOf(checker))) byLineage.delete(checker.lineage);
    }
    this.weighed = { checkers: [...byLineage.values()] };

    const [first, ...others] = this.standing();
    const isUnanimous = others.every((other) => claimOf(other) === claimOf(first));
    if (isUnanimous && others.some(({ lineage }) => lineage !== first.lineage)) this.weighed.agreed = claimOf(first);
    return this.weighed;
  }

  /** Who showed more than this claim allows. */
  private showing(claim: number): string {
    const { scale } = this;
    const witness = this.testimonies
      .filter((testimony) => scale.shownBy(testimony) > claim)
      .reduce((best, next) => (this.byPreference(next, best) < 0 ? next : best));
    return `${witness.solver} shows ${scale.shows(scale.shownBy(witness), claim)}`;
  }

  private readonly byPreference = (one: Testimony, other: Testimony): number => {
    const [rank, otherRank] = [one.rank ?? Number.MAX_VALUE, other.rank ?? Number.MAX_VALUE];
    const lead = this.scale.shownBy(other) - this.scale.shownBy(one);
    return rank - otherRank || lead || one.solver.localeCompare(other.solver, 'en');
  };
}
