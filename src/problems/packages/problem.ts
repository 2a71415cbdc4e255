import type { ProblemDefinition } from '../../core/definition.js';
import { packagesSolvers } from '../../solvers/packages/index.js';
import type { Project } from '../../solvers/packages/project.js';
import { domainsView } from '../../views/domains.js';
import { cases } from './cases.js';
import { explain } from './explain.js';
import { parseProject } from './parse.js';
import { sets } from './sets.js';
import {
  describeVersion,
  domainsOf,
  drawInstallation,
  formatInstallation,
  parseInstallation,
  programs,
} from './solution.js';
import { verifyInstallation } from './verify.js';

const packages: ProblemDefinition<Project> = {
  name: 'packages',
  title: 'Package versions',
  noun: 'project',
  goals: ['first'],

  parse: parseProject,
  verify: verifyInstallation,
  draw: (project, installed: number[]) => drawInstallation(project, installed),
  describe: describeVersion,

  sets,
  solvers: packagesSolvers,
  picks: {
    sets: ['late-conflict', 'deep-conflict'],
    checkers: () => ['learning', 'backjump'],
    cases,
    replay: { instance: 'late-conflict/4', solvers: ['forward', 'backjump'] },
  },

  sizing: { label: 'packages', of: (project) => project.packages.length },
  variables: { of: (project) => ({ count: project.packages.length }) },
  solutions: { format: formatInstallation, parse: parseInstallation, drawNone: explain },
  files: {
    formats: async () => (await import('./formats/projects.js')).FORMATS,
    isPasted: (argument) => /^\s*\{/.test(argument),
    extension: '.json',
    isExtensionShared: true,
  },
  programs,
  view: domainsView(domainsOf),
};

export default packages;
