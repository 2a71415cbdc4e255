import { learned } from './reasons.js';
import { NONE, negated, type Trail, variableOf } from './trail.js';
import type { WatchedClauses } from './watched-clauses.js';

export interface Lesson {
  /** A clause that the formula implies. All are false now, and only the first got its value at the present level. */
  literals: number[];
  /** The level to jump back to: the deepest among the others, where the clause forces its first literal. */
  level: number;
  /** How many levels the clause spans. One that spans few is likely to serve again. */
  glue: number;
  /** The variables that took part in the conflict. */
  involved: number[];
}

/** How far back the reasons of a literal are followed, to see whether the rest of the clause implies it. */
const DEEPEST = 100;

const [UNSEEN, IMPLIED, NOT_IMPLIED] = [0, 1, 2];

/** Works out a clause that would have prevented a conflict. */
export class ConflictAnalysis {
  /** By variable, whether the clause so far implies its value. */
  private readonly marks: Uint8Array;
  private marked: number[] = [];

  constructor(
    private readonly clauses: WatchedClauses,
    private readonly trail: Trail,
  ) {
    this.marks = new Uint8Array(trail.values.length);
  }

  lessonOf(conflict: number): Lesson {
    const { levels, floor, probe } = this.trail;
    const { first, others } = this.firstUip(conflict);
    const involved = this.marked.slice();
    const needed = others.filter((literal) => !this.followsFromMarked(variableOf(literal), 0));
    for (const variable of this.marked) this.marks[variable] = UNSEEN;
    this.marked = [];

    const levelOf = (literal: number): number => levels[variableOf(literal)];
    needed.sort((one, other) => levelOf(other) - levelOf(one));
    let glue = 1;
    for (let at = 0; at < needed.length; at++) if (at === 0 || levelOf(needed[at]) < levelOf(needed[at - 1])) glue++;
    const level = Math.max(needed.length > 0 ? levelOf(needed[0]) : 0, floor);
    const literals = [first, ...needed];
    if (probe.wantsReasons) probe.because(learned(literals));
    return { literals, level, glue, involved };
  }

  /**
   * Starts from the false clause, and replaces its latest literal by the reason for it, until one literal of the present
   * level is left. That is the first unique implication point: with the earlier levels, it alone leads to the conflict.
   */
  private firstUip(conflict: number): { first: number; others: number[] } {
    const { clauses, trail, marks } = this;
    const others: number[] = [];
    let atThisLevel = 0;
    let position = trail.length;
    for (let clause = conflict; ; ) {
      for (let at = clause, end = clauses.endOf(clause); at < end; at++) {
        const literal = clauses.literalAt(at);
        const variable = variableOf(literal);
        if (marks[variable] !== UNSEEN || trail.levels[variable] === 0) continue;
        this.mark(variable, IMPLIED);
        if (trail.levels[variable] === trail.level) atThisLevel++;
        else others.push(literal);
      }
      do position--;
      while (marks[variableOf(trail.literals[position])] === UNSEEN);
      const latest = trail.literals[position];
      if (--atThisLevel === 0) return { first: negated(latest), others };
      clause = trail.reasons[variableOf(latest)];
    }
  }

  /** Whether it was forced by nothing but other literals of the clause, which then does not need it. */
  private followsFromMarked(variable: number, depth: number): boolean {
    const { clauses, trail, marks } = this;
    const reason = trail.reasons[variable];
    if (reason === NONE || depth > DEEPEST) return false;
    for (let at = reason, end = clauses.endOf(reason); at < end; at++) {
      const cause = variableOf(clauses.literalAt(at));
      if (cause === variable || trail.levels[cause] === 0) continue;
      if (marks[cause] === UNSEEN) this.mark(cause, this.followsFromMarked(cause, depth + 1) ? IMPLIED : NOT_IMPLIED);
      if (marks[cause] === NOT_IMPLIED) return false;
    }
    return true;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked.push(variable);
  }
}
