import type { Answer, Probe } from '../core/solver.js';

export type Values = Uint8Array | Uint16Array | Int32Array | number[];

/** What a search has found so far: how many solutions, and the first. */
export class Solutions {
  private count = 0;
  private first: Values | undefined;

  constructor(
    private readonly maxSolutions: number,
    private readonly probe: Probe,
  ) {}

  /** Records a solution, which may stand for several by symmetry. Returns whether the search should stop. */
  add(values: Values, standsFor = 1): boolean {
    this.probe.solution(values);
    this.first ??= values.slice();
    this.count += standsFor;
    return this.enough;
  }

  get enough(): boolean {
    return this.count >= this.maxSolutions;
  }

  answer(): Answer {
    return { count: Math.min(this.count, this.maxSolutions), solution: this.first };
  }
}
