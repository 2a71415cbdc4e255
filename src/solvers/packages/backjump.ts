import { Installation, NONE } from './installation.js';
import type { PackagesSolver } from './project.js';

/** The choices that cannot stand together, by their depth. Depth 0 is the root. */
type Culprits = Set<number>;

/** Returns nothing if it found a solution. */
function search(installation: Installation): Culprits | undefined {
  const pkg = installation.openWithLeast((open) => installation.count[open]);
  if (pkg === NONE) return undefined;

  const depth = installation.chosen.length + 1;
  const culprits = culpritsOf(installation, pkg);
  for (const version of installation.candidates(pkg)) {
    const emptied = installation.require(installation.choose(pkg, version));
    const found = emptied === NONE ? search(installation) : culpritsOf(installation, emptied);
    if (!found) return undefined;
    installation.undo();
    // Another version here would fail in the same way.
    if (!found.has(depth)) return found;
    for (const culprit of found) if (culprit < depth) culprits.add(culprit);
  }

  installation.explainDeadEnd(pkg, culprits);
  const target = Math.max(1, ...culprits);
  if (target < depth - 1) installation.probe.backjump(installation.chosen[target - 1]);
  return culprits;
}

/** The choices that made a package needed or took versions from it. Once it is installed, its own stands for them. */
function culpritsOf({ latest, chosen }: Installation, pkg: number): Culprits {
  const culprits: Culprits = new Set();
  for (let narrowing = latest[pkg]; narrowing; narrowing = narrowing.previous) {
    culprits.add(narrowing.depth);
    if (chosen[narrowing.depth - 1] === pkg && !narrowing.installedBefore) break;
  }
  return culprits;
}

const solver: PackagesSolver = {
  name: 'backjump',
  problem: 'packages',
  idea: 'Goes back to the choice that caused the conflict, past those that had no part in it.',
  parent: 'mrv',
  solve(project, _, probe) {
    const installation = new Installation(project, probe);
    return installation.answer(installation.require(project.root) === NONE && !search(installation));
  },
};

export default solver;
