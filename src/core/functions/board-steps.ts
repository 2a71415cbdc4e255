import type { Probe } from '../solver.js';

/**
 * Tells a probe what a function writes on its board. A probe needs each placement undone, and the newest first, but a
 * function may erase in any order, or write over a value and never erase it.
 */
export class BoardSteps {
  /** The cells whose placements stand, from the oldest. */
  private readonly standing: number[] = [];
  /** Those of them that were erased, and wait for the newer ones to go. */
  private readonly erased = new Set<number>();

  /** `values` are those of the cells at the start. From then on they are what the probe has been told. */
  constructor(
    private readonly values: (number | undefined)[],
    private readonly probe: Probe,
  ) {}

  write(cell: number, value: number | undefined): void {
    const { standing, erased, values } = this;
    if (value === undefined) {
      if (standing.includes(cell)) erased.add(cell);
      while (erased.has(standing[standing.length - 1])) this.undoNewest();
    } else if (value === values[cell]) {
      erased.delete(cell);
    } else {
      while (values[cell] !== undefined && standing.includes(cell)) this.undoNewest();
      this.probe.place(cell, value);
      standing.push(cell);
      values[cell] = value;
    }
  }

  private undoNewest(): void {
    const cell = this.standing.pop() as number;
    this.erased.delete(cell);
    this.values[cell] = undefined;
    this.probe.undo(cell);
  }
}
