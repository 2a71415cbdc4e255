import type { DomainsLayout } from '../../core/layout.js';
import type { Project } from '../../solvers/packages/project.js';
import { pinsOf } from './solution.js';

export function drawInstallation(project: Project, installed: ArrayLike<number>): string {
  const pins = pinsOf(installed, project);
  const width = pins.reduce((widest, [name]) => Math.max(widest, name.length), 0);
  return pins.map(([name, version]) => `  ${name.padEnd(width)}  ${version}`).join('\n') || '  Nothing is needed.';
}

export function layoutOf({ packages }: Project): DomainsLayout {
  return {
    kind: 'domains',
    names: packages.map(({ name }) => name),
    domains: packages.map(({ releases }) => releases.map((_, index) => index + 1)),
    ownValueNames: packages.map(({ releases }) => ['not needed', ...releases.map(({ version }) => version)]),
  };
}

/** `a@1.0.0`. A user's solver may report a package or a version that is not there. */
export function describeVersion({ packages }: Project, pkg: number, value: number): string {
  return `${packages[pkg]?.name ?? `#${pkg}`}@${packages[pkg]?.releases[value - 1]?.version ?? `#${value}`}`;
}
