import type { Table } from '../../core/constraint-kinds.js';
import type { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** Ullmann's simple tabular reduction: drops each row that has lost a value, and prunes each value that is in no row. */
export class TablePruner {
  /** With each value as its index in its domain. A row that is dropped goes behind those that are left. */
  private readonly rows: number[][];
  /** How many rows are left, and how many were before each placement that stands. */
  private size: number;
  private readonly sizes: number[] = [];
  /** By column and then by index, whether a row that is left has that value. */
  private readonly isUsed: Uint8Array[];

  constructor(
    private readonly network: LookAhead,
    private readonly variables: number[],
    table: Table,
  ) {
    const domains = variables.map((variable) => network.domains[variable]);
    const indices = domains.map((domain) => new Map(domain.map((value, index) => [value, index])));
    this.rows = table.rows
      .map((row) => row.map((value, column) => indices[column].get(value) ?? NONE))
      .filter((row) => !row.includes(NONE));
    this.size = this.rows.length;
    this.isUsed = domains.map(({ length }) => new Uint8Array(length));
  }

  save(): void {
    this.sizes.push(this.size);
  }

  restore(): void {
    this.size = this.sizes.pop() ?? this.rows.length;
  }

  /** Returns false if the table can no longer hold. */
  prune(): boolean {
    const { network, variables, rows, isUsed } = this;
    for (const flags of isUsed) flags.fill(0);
    for (let at = this.size - 1; at >= 0; at--) {
      const row = rows[at];
      if (this.isLeft(row)) {
        for (let column = 0; column < row.length; column++) isUsed[column][row[column]] = 1;
      } else {
        rows[at] = rows[--this.size];
        rows[this.size] = row;
      }
    }
    if (this.size === 0) return false;

    for (let column = 0; column < variables.length; column++) {
      const variable = variables[column];
      if (!network.isOpen[variable]) continue;
      const domain = network.left[variable];
      for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
        if (!isUsed[column][index]) network.prune(variable, index);
      }
      if (domain.size === 0) return false;
    }
    return true;
  }

  private isLeft(row: number[]): boolean {
    this.network.probe.check();
    for (let column = 0; column < row.length; column++) {
      if (!this.network.mayTake(this.variables[column], row[column])) return false;
    }
    return true;
  }
}
