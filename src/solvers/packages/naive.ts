import { Installation, NONE } from './installation.js';
import type { PackagesSolver } from './project.js';

/** A package with no version left is noticed only when its turn comes, unless it is installed already. */
function search(installation: Installation): boolean {
  const pkg = installation.needed.at(installation.chosen.length);
  if (pkg === undefined) return true;

  const isInstalled = (other: number): boolean => installation.installed[other] !== 0;
  for (const version of installation.candidates(pkg)) {
    const requirements = installation.choose(pkg, version);
    if (installation.require(requirements, isInstalled) === NONE && search(installation)) return true;
    installation.undo();
  }
  installation.explainDeadEnd(pkg);
  return false;
}

const solver: PackagesSolver = {
  name: 'naive',
  problem: 'packages',
  idea: 'Takes the first open requirement, tries the newest version first, and undoes the latest choice.',
  solve(project, _, probe) {
    const installation = new Installation(project, probe);
    installation.require(project.root, () => false);
    return installation.answer(search(installation));
  },
};

export default solver;
