import { UNSET } from './formula.js';
import { NONE, positive, variableOf } from './trail.js';

/** Each conflict counts this much more than the one before, so that old ones fade. */
const GROWTH = 1 / 0.95;
const LARGEST = 1e100;

/** How much each variable took part in recent conflicts (VSIDS), and the value that it last had. */
export class Activities {
  private readonly scores: Float64Array;
  private readonly phases: Int32Array;
  /** A binary heap with the most active variable first. It holds every unset variable, and some others. */
  private readonly heap: Int32Array;
  private size: number;
  /** By variable, where it is in the heap, or NONE. */
  private readonly places: Int32Array;
  private reward = 1;

  constructor(variables: number) {
    this.scores = new Float64Array(variables);
    this.heap = new Int32Array(variables).map((_, variable) => variable);
    this.size = variables;
    this.places = this.heap.slice();
    this.phases = this.heap.map(positive);
  }

  /** The most active unset variable with the value that it last had, as a literal. NONE if all have values. */
  nextLiteral(values: Uint8Array): number {
    while (this.size > 0) {
      const variable = this.heap[0];
      this.sink(this.heap[--this.size]);
      this.places[variable] = NONE;
      if (values[variable] === UNSET) return this.phases[variable];
    }
    return NONE;
  }

  /** For a literal that leaves the trail. */
  release(literal: number): void {
    const variable = variableOf(literal);
    this.phases[variable] = literal;
    if (this.places[variable] === NONE) this.raise(variable, this.size++);
  }

  /** For the variables of one conflict. */
  bump(variables: number[]): void {
    const { scores, places } = this;
    for (const variable of variables) {
      scores[variable] += this.reward;
      if (places[variable] !== NONE) this.raise(variable, places[variable]);
    }
    this.reward *= GROWTH;
    if (this.reward < LARGEST) return;
    for (let variable = 0; variable < scores.length; variable++) scores[variable] /= LARGEST;
    this.reward /= LARGEST;
  }

  private raise(variable: number, from: number): void {
    const { heap, scores } = this;
    let place = from;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (scores[heap[parent]] >= scores[variable]) break;
      this.put(heap[parent], place);
      place = parent;
    }
    this.put(variable, place);
  }

  /** From the top. */
  private sink(variable: number): void {
    const { heap, scores, size } = this;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && scores[heap[child + 1]] > scores[heap[child]]) child++;
      if (scores[heap[child]] <= scores[variable]) break;
      this.put(heap[child], place);
      place = child;
    }
    this.put(variable, place);
  }

  private put(variable: number, place: number): void {
    this.heap[place] = variable;
    this.places[variable] = place;
  }
}
