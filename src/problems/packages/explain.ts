// Why a project has no solution: the requirements on which the proof of the solver `learning` rests.
import { CountingProbe, NodeLimitReached } from '../../core/probes.js';
import { Installation } from '../../solvers/packages/installation.js';
import {
  type Incompatibility,
  incompatibilitiesOf,
  type Stated,
} from '../../solvers/packages/learning/incompatibility.js';
import { search } from '../../solvers/packages/learning.js';
import { everyValue, type Project } from '../../solvers/packages/project.js';
import { needOf, runsOf } from '../../solvers/packages/words.js';
import { plural, printable } from '../../text/words.js';
import { unfollowedKind } from './ranges.js';

const MOST_NODES = 1_000_000;
/** To leave out what a conflict can do without takes a search for each requirement. */
const MOST_TRIMMED = 200;
const MOST_LINES = 10;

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
function sentenceOf(group: Stated[], project: Project): string {
  const [{ by, requirement }] = group;
  const versions = group.reduce((all, stated) => all | (stated.by?.versions ?? 0n), 0n);
  const wanted = project.packages[requirement.package];
  const needs = needOf(project, by && { ...by, versions }, group.map((stated) => stated.requirement).reverse());
  const kinds = new Set(group.map((stated) => unfollowedKind(stated.requirement.range)));
  if (!kinds.has(undefined)) return `${needs}, but ${[...kinds].join(' and ')} are not followed`;
  if (wanted.releases.length === 0) return `${needs}, but the registry has no ${wanted.name}`;
  const allowed = group.reduce((all, stated) => all | stated.requirement.allows, 0n);
  if (allowed) return `${needs} (met by ${runsOf(wanted, allowed)})`;
  return `${needs}, but the registry has only ${runsOf(wanted, everyValue(wanted))}`;
}
