import type { Installation } from '../installation.js';
import { NOT_INSTALLED, versionsIn } from '../project.js';
import { enforced } from '../reasons.js';
import type { Incompatibility, Term } from './incompatibility.js';

/**
 * Where all terms of an incompatibility hold but one, narrows that one's package so that it cannot.
 * Only the first two terms of each are watched: while neither holds, there is nothing to do.
 */
export class Propagation {
  private readonly watching: Incompatibility[][];

  constructor(private readonly installation: Installation<Incompatibility>) {
    this.watching = installation.left.map(() => []);
  }

  watch(incompatibility: Incompatibility): void {
    const { terms } = incompatibility;
    if (terms.length > 1) for (const term of terms.slice(0, 2)) this.watching[term.package].push(incompatibility);
  }

  /** For one whose other terms hold: keeps the first from holding. Returns false if it is too late for that. */
  enforce(incompatibility: Incompatibility): boolean {
    const { installation } = this;
    const [first] = incompatibility.terms;
    const pkg = first.package;
    if (installation.probe.wantsReasons) this.explain(incompatibility);
    if (this.holds(first)) return false;
    const hasLost = installation.narrow(pkg, first.unless, incompatibility);
    if (hasLost && installation.count[pkg] === 1 && !(installation.left[pkg] & NOT_INSTALLED)) {
      [installation.installed[pkg]] = versionsIn(installation.left[pkg]);
      if (installation.probe.wantsReasons) installation.probe.because('It is needed, and has no other version left');
      installation.probe.force(pkg, installation.installed[pkg]);
    }
    return true;
  }

  /** Follows the trail from this position to its end. Returns an incompatibility whose terms all hold, if it meets one. */
  conflictFrom(position: number): Incompatibility | undefined {
    const { trail, latest } = this.installation;
    for (let at = position; at < trail.length; at++) {
      // A package that lost its versions one by one is looked at only once.
      if (latest[trail[at].package] !== trail[at]) continue;
      const conflict = this.conflictOn(trail[at].package);
      if (conflict) return conflict;
    }
    return undefined;
  }

  private conflictOn(pkg: number): Incompatibility | undefined {
    const watching = this.watching[pkg];
    for (let at = watching.length - 1; at >= 0; at--) {
      const incompatibility = watching[at];
      const { terms } = incompatibility;
      if (terms[0].package === pkg) swap(terms, 0, 1);
      this.installation.probe.check();
      if (!this.holds(terms[1])) continue;

      let open = 2;
      while (open < terms.length && this.holds(terms[open])) open++;
      if (open < terms.length) {
        swap(terms, 1, open);
        this.watching[terms[1].package].push(incompatibility);
        swap(watching, at, watching.length - 1);
        watching.pop();
      } else if (!this.enforce(incompatibility)) return incompatibility;
    }
    return undefined;
  }

  /** Only where the first term's package is about to lose a version, or to be left with the one that it needs. */
  private explain(incompatibility: Incompatibility): void {
    const { installation } = this;
    const [{ package: pkg, unless }] = incompatibility.terms;
    const lost = installation.left[pkg] & ~unless;
    if (lost > NOT_INSTALLED || (lost && installation.count[pkg] <= 1)) {
      installation.probe.because(enforced(installation, incompatibility));
    }
  }

  private holds(term: Term): boolean {
    return (this.installation.left[term.package] & term.unless) === 0n;
  }
}

function swap<T>(items: T[], one: number, other: number): void {
  const item = items[one];
  items[one] = items[other];
  items[other] = item;
}
