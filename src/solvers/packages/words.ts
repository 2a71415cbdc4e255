// Versions and requirements in words.
import { shorten } from '../../text/words.js';
import { type Package, type Project, type Requirement, type Versions, versionsIn } from './project.js';

/** Some versions of a package, which have a requirement. */
export interface Asker {
  package: number;
  versions: Versions;
}

const MOST_LISTED = 4;
const LONGEST_RANGE = 40;

/** `web 2.0.0 needs log ^1.0.0`. The requirements are on one package, and with no `by` they are the root's. */
export function needOf({ packages }: Project, by: Asker | undefined, requirements: Requirement[]): string {
  const who = by ? askerOf(packages[by.package], by.versions) : 'the root';
  const ranges = requirements.map(({ range }) => shorten(range.trim() || '*', LONGEST_RANGE));
  return `${who} needs ${packages[requirements[0].package].name} ${listOf(ranges, ' or ')}`;
}

function askerOf(pkg: Package, versions: Versions): string {
  const count = versionsIn(versions).length;
  const isEvery = count > 1 && count === pkg.releases.length;
  return isEvery ? `every version of ${pkg.name}` : `${pkg.name} ${runsOf(pkg, versions)}`;
}

/** `1.0.0 to 1.4.2, 2.0.0`. */
export function runsOf({ releases }: Package, versions: Versions): string {
  const runs: number[][] = [];
  for (const version of versionsIn(versions).reverse()) {
    if (runs.at(-1)?.at(-1) === version + 1) runs.at(-1)?.push(version);
    else runs.push([version]);
  }
  const named = runs.map((run) => run.map((version) => releases[version - 1].version));
  return listOf(
    named.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run)),
    ', ',
  );
}

function listOf(items: string[], separator: string): string {
  return (items.length > MOST_LISTED ? [items[0], items[1], '…', items.at(-1)] : items).join(separator);
}
