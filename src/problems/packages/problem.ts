import type { Definition } from '../../core/definition.js';
import { packagesSolvers } from '../../solvers/packages/index.js';
import type { Project } from '../../solvers/packages/project.js';
import { cases } from './cases.js';
import { describeVersion, drawInstallation, layoutOf } from './draw.js';
import { explain } from './explain.js';
import { notation } from './formats/notation.js';
import { parseProject } from './parse.js';
import { sets } from './sets.js';
import { formatInstallation, parseInstallation, programs } from './solution.js';
import { verifyInstallation } from './verify.js';

const packages: Definition<Project> = {
  isBundled: true,
  name: 'packages',
  title: 'Package versions',
  noun: 'project',
  sizeLabel: 'packages',
  goals: ['first'],

  parse: parseProject,
  size: (project) => project.packages.length,
  verify: verifyInstallation,
  formatSolution: formatInstallation,
  parseSolution: parseInstallation,

  draw: drawInstallation,
  drawNoSolution: explain,
  layout: layoutOf,
  describe: describeVersion,

  solvers: packagesSolvers,
  checkers: ['learning', 'backjump'],

  sets,
  defaultSets: ['late-conflict', 'deep-conflict'],
  cases,
  programs,
  notation,
};

export default packages;
