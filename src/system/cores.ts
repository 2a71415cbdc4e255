// How many cores this process can keep at work.
import { availableParallelism } from 'node:os';
import { posix } from 'node:path';
import { type ReadKernelFile, readKernelFile } from './kernel-files.js';

/**
 * Node sees which CPUs a process is bound to. But Node 20 does not see a container's quota, and some clusters grant CPUs
 * without binding a job to them. A part of a core does not count, since a thread more would only be held up.
 */
export function usableCores(read: ReadKernelFile = readKernelFile, boundTo: number = availableParallelism()): number {
  const granted = Number(process.env.SLURM_CPUS_PER_TASK ?? process.env.SLURM_CPUS_ON_NODE);
  const limits = [boundTo, granted, ...quotas(read)].filter((cores) => cores > 0);
  return Math.max(1, Math.floor(Math.min(...limits)));
}

/** In cores, by versions 2 and 1 of cgroups. Where no quota is set, the figure is not above 0. */
function quotas(read: ReadKernelFile): number[] {
  return cpuGroups(read).map((folder) => {
    const text = read(`${folder}/cpu.max`) || read(`${folder}/cpu.cfs_quota_us`) + read(`${folder}/cpu.cfs_period_us`);
    const [quota, period] = text.split(/\s/).map(Number);
    return quota / period;
  });
}

/** The folders of the cgroups that share out this process's CPU time, and of all that are seen above them. */
function cpuGroups(read: ReadKernelFile): string[] {
  const [own, mounts] = [read('/proc/self/cgroup'), read('/proc/self/mountinfo')];
  const versions = [
    { group: /^0::(.*)/m, mount: /^(?:\S+ ){3}(\S+) (\S+) .* - cgroup2 /gm },
    { group: /^\d+:[^:]*\bcpu\b[^:]*:(.*)/m, mount: /^(?:\S+ ){3}(\S+) (\S+) .* - cgroup \S+ \S*\bcpu\b/gm },
  ];
  return versions.flatMap(({ group, mount }) => {
    const path = group.exec(own)?.[1];
    if (path === undefined) return [];
    return [...mounts.matchAll(mount)].flatMap((fields) => {
      // A container mounts only its own part of the tree.
      const [root, folder] = fields.slice(1).map(unescaped);
      const names = posix.relative(root, path).split('/');
      return names[0] === '..' ? [] : [folder, ...names.map((_, at) => posix.join(folder, ...names.slice(0, at + 1)))];
    });
  });
}

/** The table of mounts has a space or a backslash in octal. */
function unescaped(field: string): string {
  return field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
}
