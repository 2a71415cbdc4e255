import type { LookAhead } from './look-ahead.js';
import { type Link, NONE } from './network.js';
import { Queue } from './queue.js';

/** A wider constraint waits until this many of its variables are open, so that finding a support takes one loop. */
const MOST_OPEN = 2;

/** One variable of one constraint. It is consistent if each value has a support: values of the others that go with it. */
interface Arc {
  link: Link;
  variable: number;
  isQueued: boolean;
}

/** Mackworth's AC-3. Its methods return false as soon as a domain is empty. */
export class ArcConsistency {
  /** By the constraint's index. */
  private readonly arcs: Arc[][];
  private readonly queue: Queue<Arc>;

  constructor(private readonly network: LookAhead) {
    this.arcs = network.links.map((link) => link.scope.map((variable) => ({ link, variable, isQueued: false })));
    this.queue = new Queue(this.arcs.flat());
  }

  /** Before the search, once the constraints on one variable have been applied. */
  establish(): boolean {
    for (const link of this.network.links) {
      if (link.open > 1) this.enqueue(link, NONE);
    }
    return this.propagate();
  }

  maintain(placed: number): boolean {
    for (const link of this.network.linksOn[placed]) this.enqueue(link, placed);
    return this.propagate();
  }

  private propagate(): boolean {
    const { left, linksOn } = this.network;
    while (this.queue.length > 0) {
      const { link, variable } = this.queue.take();
      if (!this.revise(link, variable)) continue;
      if (left[variable].size === 0) {
        this.queue.clear();
        return this.network.fail(link);
      }
      for (const other of linksOn[variable]) {
        if (other !== link) this.enqueue(other, variable);
      }
    }
    return true;
  }

  /** Prunes the variable's values that have no support. Returns whether there were any. */
  private revise(link: Link, variable: number): boolean {
    const { network } = this;
    const domain = network.left[variable];
    const other = network.openIn(link, variable);
    const before = domain.size;
    for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
      network.values[variable] = domain.values[index];
      if (!this.hasSupport(link, other)) network.prune(variable, index);
    }
    return domain.size < before;
  }

  private hasSupport(link: Link, other: number): boolean {
    const { network } = this;
    if (other === NONE) return network.check(link);
    const domain = network.left[other];
    for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
      network.values[other] = domain.values[index];
      if (network.check(link)) return true;
    }
    return false;
  }

  /** Queues the arcs of a constraint's open variables, but for the one that has changed. */
  private enqueue(link: Link, changed: number): void {
    if (link.open > MOST_OPEN) return;
    for (const arc of this.arcs[link.index]) {
      if (arc.variable !== changed && this.network.isOpen[arc.variable]) this.queue.add(arc);
    }
  }
}
