import { Installation, NONE } from './installation.js';
import type { PackagesSolver } from './project.js';

function search(installation: Installation): boolean {
  const pkg = installation.needed.at(installation.chosen.length);
  if (pkg === undefined) return true;

  for (const version of installation.candidates(pkg)) {
    const requirements = installation.choose(pkg, version);
    if (installation.require(requirements) === NONE && search(installation)) return true;
    installation.undo();
  }
  installation.explainDeadEnd(pkg);
  return false;
}

const solver: PackagesSolver = {
  name: 'forward',
  problem: 'packages',
  idea: 'Goes back as soon as a needed package has no version left.',
  parent: 'naive',
  solve(project, _, probe) {
    const installation = new Installation(project, probe);
    return installation.answer(installation.require(project.root) === NONE && search(installation));
  },
};

export default solver;
