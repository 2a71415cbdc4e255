import type { Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';

export const TAKE = 1;
export const LEAVE = 0;

export interface Item {
  value: number;
  weight: number;
  /** Its place in the instance, from 0. It is the variable that the probe is told of. */
  index: number;
}

/** A knapsack that is being packed. */
export class Packing {
  /** In the order in which the search decides on them. */
  readonly items: Item[];
  /** By the item's index. */
  readonly taken: Uint8Array;
  /** Of the items that are taken, and the weight that there is still room for. */
  value = 0;
  room: number;
  /** The value of the items that are not yet decided. */
  undecided: number;

  constructor({ capacity, items }: Instances['knapsack']) {
    this.items = items.map(({ value, weight }, index) => ({ value, weight, index }));
    this.taken = new Uint8Array(items.length);
    this.room = capacity;
    this.undecided = items.reduce((sum, { value }) => sum + value, 0);
  }

  /** Puts first the items that give the most value for their weight. */
  sortByDensity(): this {
    const densityOf = ({ value, weight }: Item): number => (weight === 0 ? Number.MAX_VALUE : value / weight);
    this.items.sort((one, other) => densityOf(other) - densityOf(one));
    return this;
  }

  fits({ weight }: Item, probe: Probe): boolean {
    probe.check();
    return weight <= this.room;
  }

  decide({ value, weight, index }: Item, choice: number, probe: Probe): void {
    this.taken[index] = choice;
    this.value += choice * value;
    this.room -= choice * weight;
    this.undecided -= value;
    probe.place(index, choice);
  }

  undo({ value, weight, index }: Item, probe: Probe): void {
    const choice = this.taken[index];
    this.value -= choice * value;
    this.room += choice * weight;
    this.undecided += value;
    probe.undo(index);
  }
}
