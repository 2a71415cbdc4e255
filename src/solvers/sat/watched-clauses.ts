import type { Formula } from './formula.js';
import { Explainer } from './reasons.js';
import { fromDimacs, NONE, negated, type Trail } from './trail.js';

/** A clause is its position in the store, where its literals begin. Before them stand its length and its glue. */
const LENGTH = -2;
const GLUE = -1;
const HEADER = 2;

/** Learned clauses with no more glue than this are never forgotten. */
const LASTING_GLUE = 2;

/**
 * Clauses that each watch their first two literals. While neither is false the clause is no unit, whatever happens to
 * the others, so it is looked at only when one of the two becomes false. Going back needs no work at all.
 */
export class WatchedClauses {
  private store: Int32Array;
  private used = 0;
  /** By literal, pairs: a clause that watches it, and another of that clause's literals. If that is true, all is well. */
  private readonly watchers: number[][];
  /** By literal, how much of its list is in use. To shorten an array is slow. */
  private readonly watching: Int32Array;
  /** Oldest first. They lie after the formula's own. */
  private learned: number[] = [];
  private readonly ownEnd: number;
  /** One of the formula's clauses that is false before any propagation. */
  private falseAtOnce = NONE;
  private readonly explainer?: Explainer;

  constructor(
    { variables, literals, starts }: Formula,
    private readonly trail: Trail,
  ) {
    this.store = new Int32Array(literals.length + HEADER * starts.length);
    this.watchers = Array.from({ length: 2 * variables }, () => []);
    this.watching = new Int32Array(2 * variables);
    if (trail.probe.wantsReasons) this.explainer = this.explainerOf(starts);
    const coded = literals.map(fromDimacs);
    for (let index = 0; index + 1 < starts.length; index++) {
      const [start, end] = [starts[index], starts[index + 1]];
      const clause = this.add(coded, start, end, 0);
      if (end - start > 1) continue;
      if (end === start || trail.holds[negated(coded[start])]) this.falseAtOnce = clause;
      else if (!trail.holds[coded[start]]) this.force(coded[start], clause);
    }
    this.ownEnd = this.used;
  }

  /** Forces what the new literals on the trail imply. Returns a clause that has only false literals, or NONE. */
  propagate(): number {
    const { trail } = this;
    let conflict = this.falseAtOnce;
    while (conflict === NONE && trail.propagated < trail.length) {
      conflict = this.visitWatchers(negated(trail.literals[trail.propagated++]));
    }
    if (conflict === NONE) return NONE;
    this.explainer?.conflict(conflict);
    trail.conflict(this.store, conflict, this.endOf(conflict));
    return conflict;
  }

  literalAt(position: number): number {
    return this.store[position];
  }

  endOf(clause: number): number {
    return clause + this.store[clause + LENGTH];
  }

  /** Adds a clause whose first literal is unset and whose others are false, the latest second, and forces the first. */
  learn({ literals, glue }: { literals: number[]; glue: number }): void {
    const clause = this.add(literals, 0, literals.length, glue);
    this.learned.push(clause);
    this.force(literals[0], clause);
  }

  /** Drops the half of the learned clauses that has most glue, the older first. The trail must be at its floor. */
  forget(): void {
    const { store, ownEnd } = this;
    const best = this.learned.sort((one, other) => store[one + GLUE] - store[other + GLUE] || other - one);
    const kept = best.filter((clause, rank) => rank < best.length / 2 || store[clause + GLUE] <= LASTING_GLUE);

    this.watching.fill(0);
    for (let clause = HEADER; clause < ownEnd; clause = this.endOf(clause) + HEADER) this.watch(clause);
    this.used = ownEnd;
    // Each moves down over those that were dropped, so they go in their order, and no reason points to one any more.
    this.learned = kept
      .sort((one, other) => one - other)
      .map((clause) => this.add(store, clause, this.endOf(clause), store[clause + GLUE]));
    this.trail.reasons.fill(NONE);
    this.explainer?.clear();
  }

  /** Each clause that watches a literal that has become false finds another to watch, or is a unit, or a conflict. */
  private visitWatchers(falsified: number): number {
    const { store, trail } = this;
    const { holds, probe } = trail;
    const list = this.watchers[falsified];
    const length = this.watching[falsified];
    let conflict = NONE;
    let kept = 0;
    for (let at = 0; at < length; at += 2) {
      const clause = list[at];
      let other = list[at + 1];
      if (!holds[other] && conflict === NONE) {
        probe.check();
        other = store[clause] === falsified ? store[clause + 1] : store[clause];
        store[clause] = other;
        store[clause + 1] = falsified;
        if (!holds[other]) {
          const end = clause + store[clause + LENGTH];
          let next = clause + 2;
          while (next < end && holds[negated(store[next])]) next++;
          if (next < end) {
            store[clause + 1] = store[next];
            store[next] = falsified;
            this.addWatcher(store[clause + 1], clause, other);
            continue;
          }
          if (holds[negated(other)]) conflict = clause;
          else this.force(other, clause);
        }
      }
      list[kept++] = clause;
      list[kept++] = other;
    }
    this.watching[falsified] = kept;
    return conflict;
  }

  private force(literal: number, clause: number): void {
    this.explainer?.force(literal, clause);
    this.trail.force(literal, clause);
  }

  /** The formula's own clauses never move, so their numbers follow from their positions. */
  private explainerOf(starts: Int32Array): Explainer {
    const numbers = new Map(
      Array.from(starts.slice(0, -1), (start, index) => [start + HEADER * (index + 1), index + 1]),
    );
    return new Explainer(this.trail.probe, (clause) => ({
      literals: this.store.subarray(clause, this.endOf(clause)),
      number: numbers.get(clause),
    }));
  }

  private add(literals: ArrayLike<number>, start: number, end: number, glue: number): number {
    const clause = this.used + HEADER;
    this.used = clause + end - start;
    if (this.used > this.store.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.store);
      this.store = larger;
    }
    this.store[clause + LENGTH] = end - start;
    this.store[clause + GLUE] = glue;
    for (let at = start; at < end; at++) this.store[clause + at - start] = literals[at];
    this.watch(clause);
    return clause;
  }

  private watch(clause: number): void {
    const { store } = this;
    if (store[clause + LENGTH] < 2) return;
    this.addWatcher(store[clause], clause, store[clause + 1]);
    this.addWatcher(store[clause + 1], clause, store[clause]);
  }

  private addWatcher(literal: number, clause: number, other: number): void {
    const list = this.watchers[literal];
    list[this.watching[literal]++] = clause;
    list[this.watching[literal]++] = other;
  }
}
