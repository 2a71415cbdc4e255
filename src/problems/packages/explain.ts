// Why a project has no solution: the requirements on which the proof of the solver `learning` rests.
import { CountingProbe, NodeLimitReached } from '../../core/probes.js';
import { Installation } from '../../solvers/packages/installation.js';
import {
  type Incompatibility,
  incompatibilitiesOf,
  type Stated,
} from '../../solvers/packages/learning/incompatibility.js';
import { search } from '../../solvers/packages/learning.js';
import { type Package, type Project, versionsIn } from '../../solvers/packages/project.js';
import { plural, printable, shorten } from '../../text/words.js';

const MOST_NODES = 1_000_000;
/** To leave out what a conflict can do without takes a search for each requirement. */
const MOST_TRIMMED = 200;
const MOST_LINES = 10;
const MOST_LISTED = 4;

export function explain(project: Project): string {
  const conflict = conflictIn(project);
  if (!conflict) return 'The requirements conflict, in too many ways to trace.';

  const groups = new Map<string, Stated[]>();
  for (const stated of conflict) {
    const key = `${stated.by?.package} ${stated.requirement.package}`;
    const group = groups.get(key) ?? [];
    group.push(stated);
    groups.set(key, group);
  }
  // A long conflict gets a line for each pair of packages, and not for each requirement.
  const shown = conflict.length <= MOST_LINES ? conflict.map((stated) => [stated]) : [...groups.values()];
  const lines = shown.map((group) => sentenceOf(group, project));
  // The first lines start at the root, and the last are where it goes wrong.
  const hidden = lines.length - MOST_LINES + 1;
  if (hidden > 1) lines.splice(MOST_LINES / 2, hidden, `… ${plural(hidden, 'more line')} …`);
  return ['These requirements conflict:', ...lines.map((line) => `  ${printable(line)}`)].join('\n');
}

/** Requirements that cannot all hold, nearest to the root first. Where they are few, each is needed for that. */
export function conflictIn(project: Project): Stated[] | undefined {
  const probe = new CountingProbe(MOST_NODES);
  const usedOf = (stated: Stated[]): Stated[] | undefined => {
    const proof = search(new Installation(project, probe), stated);
    const used = new Set<Incompatibility>(proof?.causes);
    for (const step of used) if ('causes' in step) for (const cause of step.causes) used.add(cause);
    return proof && stated.filter((one) => used.has(one));
  };

  let conflict: Stated[] | undefined;
  try {
    conflict = usedOf(incompatibilitiesOf(project));
    if (!conflict || conflict.length > MOST_TRIMMED) return conflict;
    for (const doubted of conflict.toReversed()) {
      if (conflict.includes(doubted)) conflict = usedOf(conflict.filter((other) => other !== doubted)) ?? conflict;
    }
  } catch (error) {
    if (!(error instanceof NodeLimitReached)) throw error;
  }
  return conflict;
}

/** What the root, or some versions of one package, need of another. */
function sentenceOf(group: Stated[], { packages }: Project): string {
  const [{ by, requirement }] = group;
  const versions = group.reduce((all, stated) => all | (stated.by?.versions ?? 0n), 0n);
  const who = by ? askerOf(packages[by.package], versionsIn(versions)) : 'the root';
  const wanted = packages[requirement.package];
  const ranges = group.map((stated) => shorten(stated.requirement.range.trim() || '*', 40)).reverse();
  const needs = `${who} needs ${wanted.name} ${listOf(ranges, ' or ')}`;
  if (wanted.releases.length === 0) return `${needs}, but the registry has no ${wanted.name}`;
  const allowed = versionsIn(group.reduce((all, stated) => all | stated.requirement.allows, 0n));
  if (allowed.length > 0) return `${needs} (met by ${runsOf(wanted, allowed)})`;
  const all = wanted.releases.map((_, index) => index + 1);
  return `${needs}, but the registry has only ${runsOf(wanted, all)}`;
}

function askerOf(pkg: Package, versions: number[]): string {
  const isEvery = versions.length > 1 && versions.length === pkg.releases.length;
  return isEvery ? `every version of ${pkg.name}` : `${pkg.name} ${runsOf(pkg, versions)}`;
}

/** `1.0.0 to 1.4.2, 2.0.0`, from versions that are newest first. */
function runsOf({ releases }: Package, versions: number[]): string {
  const runs: number[][] = [];
  for (const version of versions.toReversed()) {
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
