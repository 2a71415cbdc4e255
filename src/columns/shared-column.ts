import { NumberColumn } from './number-column.js';

/** An object, or nothing, at each index, where few of them differ. Those with the same JSON are kept once. */
export class SharedColumn<T extends object> {
  private readonly values: T[] = [];
  private readonly numberByJson = new Map<string, number>();
  private readonly numbers = new NumberColumn();

  get(index: number): Readonly<T> | undefined {
    const number = this.numbers.get(index);
    return number === undefined ? undefined : this.values[number];
  }

  set(index: number, value: T | undefined): void {
    this.numbers.set(index, value && this.numberOf(value));
  }

  private numberOf(value: T): number {
    const json = JSON.stringify(value);
    const known = this.numberByJson.get(json);
    if (known !== undefined) return known;
    this.numberByJson.set(json, this.values.length);
    return this.values.push(value) - 1;
  }
}
