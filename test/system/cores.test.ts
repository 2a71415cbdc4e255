import { beforeEach, expect, test, vi } from 'vitest';
import { usableCores } from '../../src/system/cores.js';

const GRANTS = ['SLURM_CPUS_PER_TASK', 'SLURM_CPUS_ON_NODE'];
beforeEach(() => {
  for (const name of GRANTS) vi.stubEnv(name, undefined);
});

const coresWith = (files: Record<string, string>) =>
  usableCores((path) => (path in files ? `${files[path]}\n` : ''), 12);

test.each([
  [{}, 12],
  [{ SLURM_CPUS_ON_NODE: '1' }, 1],
  [{ SLURM_CPUS_PER_TASK: '2', SLURM_CPUS_ON_NODE: '64' }, 2],
  [{ SLURM_CPUS_PER_TASK: '100000' }, 12],
  [{ SLURM_CPUS_PER_TASK: '' }, 12],
])("Slurm's grant %o", (env: Record<string, string>, cores) => {
  for (const name of GRANTS) vi.stubEnv(name, env[name]);
  expect(coresWith({})).toBe(cores);
});

const inVersion2 = (group: string) => ({
  '/proc/self/cgroup': `0::${group}`,
  '/proc/self/mountinfo': '30 24 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate',
});

test.each([
  ['max 100000', 12],
  ['100000 100000', 1],
  ['25000 100000', 1],
  ['250000 100000', 2],
  ['200000 50000', 4],
  ['6400000 100000', 12],
])("a container's quota of %s", (quota, cores) => {
  expect(coresWith({ ...inVersion2('/'), '/sys/fs/cgroup/cpu.max': quota })).toBe(cores);
});

test("the least quota counts, of a process's group and those above it", () => {
  const files = {
    ...inVersion2('/pods/one/app'),
    '/sys/fs/cgroup/pods/cpu.max': '800000 100000',
    '/sys/fs/cgroup/pods/one/cpu.max': '300000 100000',
    '/sys/fs/cgroup/pods/one/app/cpu.max': 'max 100000',
    '/sys/fs/cgroup/pods/two/cpu.max': '100000 100000',
  };
  expect(coresWith(files)).toBe(3);
});

test.each([
  ['the whole tree', '/', '/docker/a\\b', '200000', 2],
  ['its own group alone', '/docker/a\\134b', '', '200000', 2],
  ['its own group, which has no quota', '/docker/a\\134b', '', '-1', 12],
  ['another group', '/docker/other', '', '200000', 12],
])('version 1, where a process sees %s', (_, root, below, quota, cores) => {
  const files = {
    '/proc/self/cgroup': '5:cpuset:/elsewhere\n4:cpu,cpuacct:/docker/a\\b\n0::/',
    '/proc/self/mountinfo': [
      '39 36 0:35 / /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset',
      `40 36 0:36 ${root} /sys/fs/cgroup/cpu,cpuacct ro master:9 - cgroup cgroup rw,cpu,cpuacct`,
    ].join('\n'),
    [`/sys/fs/cgroup/cpu,cpuacct${below}/cpu.cfs_quota_us`]: quota,
    [`/sys/fs/cgroup/cpu,cpuacct${below}/cpu.cfs_period_us`]: '100000',
  };
  expect(coresWith(files)).toBe(cores);
});
