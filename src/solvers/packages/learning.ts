// After PubGrub, by Natalie Weizenbaum: each conflict is traced to its cause, which is then never tried again.
import { Installation, type Narrowing, NONE } from './installation.js';
import { type Incompatibility, incompatibilitiesOf, type Learned, type Term } from './learning/incompatibility.js';
import { Propagation } from './learning/propagation.js';
import type { PackagesSolver } from './project.js';
import { lessonOf } from './reasons.js';

type State = Installation<Incompatibility>;

/** Each conflict weighs this much more than the one before, in the choice of the next package. */
const RECENCY = 1.05;

/** Returns nothing if it found a solution, and otherwise the proof that there is none. */
export function search(installation: State, stated: Incompatibility[]): Learned | undefined {
  const { trail, chosen, count, left, probe } = installation;
  const propagation = new Propagation(installation);
  for (const incompatibility of stated) propagation.watch(incompatibility);
  let conflict = stated.find((one) => one.terms.length === 1 && !propagation.enforce(one));
  conflict ??= propagation.conflictFrom(0);

  let blame = left.map(() => 0);
  let weight = 1;
  for (;;) {
    if (!conflict) {
      // The package that was most to blame for recent conflicts, or else the one with the fewest versions left.
      const pkg = installation.openWithLeast((open) => -blame[open] || count[open]);
      if (pkg === NONE) return undefined;
      installation.choose(pkg, installation.candidates(pkg)[0]);
      conflict = propagation.conflictFrom(trail.length - 1);
      continue;
    }

    const { learned, depth } = learnFrom(conflict, installation);
    if (probe.wantsReasons) probe.because(lessonOf(installation.project, learned.terms));
    if (depth < chosen.length - 1) probe.backjump(chosen[depth]);
    while (chosen.length > depth) installation.undo();
    if (learned.terms.length === 0) return learned;

    for (const { terms } of learned.causes) for (const term of terms) blame[term.package] += weight;
    weight *= RECENCY;
    if (weight > 1e100) [blame, weight] = [blame.map((old) => old / weight), 1];

    propagation.watch(learned);
    propagation.enforce(learned);
    conflict = propagation.conflictFrom(trail.length - 1);
  }
}

/**
 * Replaces the term that came to hold last by what caused that, until only one term dates from the latest choice.
 * That term comes first. `depth` is how many choices the others need, so the search goes back to there.
 */
function learnFrom(conflict: Incompatibility, installation: State): { learned: Learned; depth: number } {
  const causes = [conflict];
  const terms = new Map<number, Term & { since: Narrowing<Incompatibility> }>();
  const add = ({ package: pkg, unless: more }: Term): void => {
    const known = terms.get(pkg);
    const unless = more | (known?.unless ?? 0n);
    if (unless === (known?.unless ?? 0n)) return;
    let since = installation.latest[pkg] as Narrowing<Incompatibility>;
    while (since.previous && (since.before & unless) === 0n) since = since.previous;
    terms.set(pkg, { package: pkg, unless, since });
  };
  conflict.terms.forEach(add);

  while (terms.size > 0) {
    const [last, ...others] = [...terms.values()].sort((a, b) => b.since.position - a.since.position);
    const depth = others.at(0)?.since.depth ?? 0;
    const { cause } = last.since;
    if (!cause || depth < last.since.depth) {
      const bare = [last, ...others].map(({ package: pkg, unless }) => ({ package: pkg, unless }));
      return { learned: { terms: bare, causes }, depth };
    }
    causes.push(cause);
    terms.delete(last.package);
    for (const term of cause.terms) {
      add(term.package === last.package ? { package: term.package, unless: term.unless & last.unless } : term);
    }
  }
  return { learned: { terms: [], causes }, depth: 0 };
}

const solver: PackagesSolver = {
  name: 'learning',
  problem: 'packages',
  idea: 'Learns an incompatibility from each conflict, as PubGrub does, and draws what follows from it.',
  parent: 'backjump',
  solve(project, _, probe) {
    const installation: State = new Installation(project, probe);
    return installation.answer(!search(installation, incompatibilitiesOf(project)));
  },
};

export default solver;
