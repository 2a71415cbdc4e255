import { meaningOf } from '../../core/constraint-kinds.js';
import { LookAhead } from './look-ahead.js';
import type { Link } from './network.js';
import { Queue } from './queue.js';
import { SumPruner } from './sum-pruner.js';
import { TablePruner } from './table-pruner.js';

/** A sum or a table, which prunes however many of its variables are open. */
interface Watcher {
  link: Link;
  pruner: SumPruner | TablePruner;
  isQueued: boolean;
}

/** A network that checks forward, and then lets its sums and tables prune until none has anything more to prune. */
export class Propagating extends LookAhead {
  /** For each variable, the sums and tables that it is in. */
  private readonly watchers = this.domains.map((): Watcher[] => []);
  private readonly tables: TablePruner[] = [];
  /** Those with a variable that has changed since they last pruned. */
  private readonly due = new Queue(this.links.flatMap((link) => this.watch(link) ?? []));

  override place(variable: number, index: number): void {
    for (const table of this.tables) table.save();
    super.place(variable, index);
  }

  override undo(variable: number): void {
    super.undo(variable);
    for (const table of this.tables) table.restore();
  }

  override prune(variable: number, index: number): void {
    super.prune(variable, index);
    this.wake(variable);
  }

  /** Returns whether a search is worth starting. */
  propagateAtRoot(): boolean {
    for (let variable = 0; variable < this.size; variable++) this.wake(variable);
    return this.filterAtRoot() && this.pruneDue();
  }

  /** After a placement. Stops with false at a dead end. */
  propagate(placed: number): boolean {
    this.due.clear();
    this.wake(placed);
    return this.checkForward(placed) && this.pruneDue();
  }

  private wake(variable: number): void {
    for (const watcher of this.watchers[variable]) this.due.add(watcher);
  }

  private pruneDue(): boolean {
    while (this.due.length > 0) {
      const { link, pruner } = this.due.take();
      if (!pruner.prune()) return this.fail(link);
    }
    return true;
  }

  private watch(link: Link): Watcher | undefined {
    const [meaning, { variables }] = [meaningOf(link.constraint), link.constraint];
    if (meaning?.kind !== 'sum' && meaning?.kind !== 'table') return undefined;
    const pruner =
      meaning.kind === 'sum' ? new SumPruner(this, variables, meaning) : new TablePruner(this, variables, meaning);
    if (pruner instanceof TablePruner) this.tables.push(pruner);
    const watcher = { link, pruner, isQueued: false };
    for (const variable of link.scope) this.watchers[variable].push(watcher);
    return watcher;
  }
}
