// A clause as the reason for a step.
import type { Probe } from '../../core/solver.js';
import { positive, variableOf } from './trail.js';

interface Wording {
  forces: string;
  isFalse: string;
  variables: number[];
}

/** Learned clauses come without end, so their wordings are dropped now and then. */
const MOST_KEPT = 50_000;

/** Tells the probe which clause is behind a step. A clause serves many times, so it is put into words once. */
export class Explainer {
  private readonly wordings = new Map<number, Wording>();

  constructor(
    private readonly probe: Probe,
    /** One of the formula's has its number, from 1, and one that was learned has none. */
    private readonly lookUp: (clause: number) => { literals: Int32Array; number?: number },
  ) {}

  force(literal: number, clause: number): void {
    const { forces, variables } = this.wordingOf(clause);
    this.probe.because({ text: forces, causes: variables.filter((variable) => variable !== variableOf(literal)) });
  }

  conflict(clause: number): void {
    this.probe.because(this.wordingOf(clause).isFalse);
  }

  /** For when clauses have moved. */
  clear(): void {
    this.wordings.clear();
  }

  private wordingOf(clause: number): Wording {
    const known = this.wordings.get(clause);
    if (known) return known;
    const { literals, number } = this.lookUp(clause);
    const text = written(literals);
    const wording = {
      forces: `By ${number ? `clause ${number}` : 'a learned clause'}: ${text}`,
      isFalse: `${number ? `Clause ${number}` : 'A learned clause'} is false: ${text}`,
      variables: Array.from(literals, variableOf),
    };
    if (this.wordings.size === MOST_KEPT) this.clear();
    this.wordings.set(clause, wording);
    return wording;
  }
}

export function learned(clause: number[]): string {
  return `It learns the clause ${written(clause)}`;
}

/** In the order of the variables, since watching shuffles the literals. */
function written(clause: Iterable<number>): string {
  const words = [...clause]
    .sort((one, other) => one - other)
    .map((literal) => `${literal === positive(variableOf(literal)) ? '' : '¬'}x${variableOf(literal) + 1}`);
  return words.join(' ∨ ') || 'it is empty';
}
