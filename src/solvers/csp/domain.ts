import { NONE } from './network.js';

/**
 * The values that a variable has left, each known by its index in `values`. They form a doubly linked list, so a walk
 * meets no pruned value. A removed value keeps its own links, which say where it goes back.
 */
export class Domain {
  size: number;
  /** Both are shifted by one, so that NONE is the head of the list as well as its end. */
  private readonly next: number[];
  private readonly previous: number[];

  constructor(readonly values: number[]) {
    const indices = values.map((_, index) => index);
    this.size = values.length;
    this.next = [...indices, NONE];
    this.previous = [values.length - 1, ...indices.map((index) => index - 1)];
  }

  first(): number {
    return this.after(NONE);
  }

  after(index: number): number {
    return this.next[index + 1];
  }

  has(index: number): boolean {
    return this.after(this.previous[index + 1]) === index;
  }

  remove(index: number): void {
    const { next, previous } = this;
    next[previous[index + 1] + 1] = next[index + 1];
    previous[next[index + 1] + 1] = previous[index + 1];
    this.size--;
  }

  /** Values come back in the reverse of the order in which they were removed. */
  restore(index: number): void {
    const { next, previous } = this;
    next[previous[index + 1] + 1] = index;
    previous[next[index + 1] + 1] = index;
    this.size++;
  }
}
