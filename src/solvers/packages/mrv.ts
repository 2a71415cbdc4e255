import { Installation, NONE } from './installation.js';
import type { PackagesSolver } from './project.js';

function search(installation: Installation): boolean {
  const pkg = installation.openWithLeast((open) => installation.count[open]);
  if (pkg === NONE) return true;

  for (const version of installation.candidates(pkg)) {
    const requirements = installation.choose(pkg, version);
    if (installation.require(requirements) === NONE && search(installation)) return true;
    installation.undo();
  }
  installation.explainDeadEnd(pkg);
  return false;
}

const solver: PackagesSolver = {
  name: 'mrv',
  problem: 'packages',
  idea: 'Takes the package with the fewest versions left first.',
  parent: 'forward',
  solve(project, _, probe) {
    const installation = new Installation(project, probe);
    return installation.answer(installation.require(project.root) === NONE && search(installation));
  },
};

export default solver;
