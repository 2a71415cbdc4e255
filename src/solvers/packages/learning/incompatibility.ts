import { everyValue, only, type Project, type Requirement, type Versions } from '../project.js';
import type { Asker } from '../words.js';

/** It holds once the package has none of the values `unless` left. */
export interface Term {
  package: number;
  unless: Versions;
}

/** Terms that cannot all hold, each of another package. With no terms, it says that there is no solution. */
export type Incompatibility = Stated | Learned;

/** Some versions of a package have a requirement, or with no `by` the root has. */
export interface Stated {
  terms: Term[];
  requirement: Requirement;
  by?: Asker;
}

export interface Learned {
  terms: Term[];
  /** Those that it follows from. */
  causes: Incompatibility[];
}

/** What the root and the packages within its reach require, nearest to the root first. */
export function incompatibilitiesOf({ root, packages }: Project): Stated[] {
  const stated: Stated[] = root.map((requirement) => ({ terms: [termOf(requirement)], requirement }));
  const reached = new Set(root.map((requirement) => requirement.package));
  for (const pkg of reached) {
    // Versions with the same requirement fail together, so they share one incompatibility.
    const sharing = new Map<Requirement, Versions>();
    for (const [index, { requires }] of packages[pkg].releases.entries()) {
      const version = only(index + 1);
      for (const requirement of requires) sharing.set(requirement, (sharing.get(requirement) ?? 0n) | version);
    }
    for (const [requirement, versions] of sharing) {
      const unless = everyValue(packages[pkg]) ^ versions;
      const terms =
        requirement.package === pkg
          ? [{ package: pkg, unless: unless | requirement.allows }]
          : [{ package: pkg, unless }, ...(requirement.allows ? [termOf(requirement)] : [])];
      stated.push({ terms, requirement, by: { package: pkg, versions } });
      reached.add(requirement.package);
    }
  }
  return stated;
}

function termOf({ package: pkg, allows }: Requirement): Term {
  return { package: pkg, unless: allows };
}
