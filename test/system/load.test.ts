import { expect, test } from 'vitest';
import { cpusAmong, loadOf, sampleLoad } from '../../src/system/load.js';

/** The load of a machine with four cores. `files` has one text for each core, or one for the machine. */
function loadWith(files: Record<string, string | (string | number)[]>, shares: number[]) {
  const read = (path: string) => {
    const [, core, name] = /^\/sys\/devices\/system\/cpu\/cpu(\d)\/(.*)/.exec(path) ?? [];
    const text = name ? files[name]?.[core] : files[path];
    return text === undefined ? '' : `${text}\n`;
  };
  return loadOf(cpusAmong([0, 1, 2, 3], read), (core) => shares[core]);
}

const SIBLINGS = { 'topology/thread_siblings_list': ['0,2', '1,3', '0,2', '1,3'] };

test('where nothing is known of the cores, the idlest is the best', () => {
  expect(loadWith({}, [1, 0.5, 0, 0.25]).ranked).toEqual([2, 3, 1, 0]);
});

test.each([
  [{ '/sys/bus/event_source/devices/cpu_atom/cpus': '0-1' }],
  [{ cpu_capacity: [446, 446, 1024, 1024] }],
  [{ cpu_capacity: [1024, 1024, 1024, 1024], 'cpufreq/cpuinfo_max_freq': [3.3e6, 3.3e6, 5.1e6, 4.9e6] }],
])('a little core comes last, though it is idle: %j', (files) => {
  expect(loadWith(files, [0, 0, 0.6, 0.3]).ranked).toEqual([3, 2, 0, 1]);
});

test("a busy core's sibling is no idle core", () => {
  expect(loadWith(SIBLINGS, [0, 0.3, 1, 0]).ranked).toEqual([1, 3, 0, 2]);
});

test('the load of a sibling counts once, also where it is not ours to use', () => {
  const load = loadWith({ ...SIBLINGS, '/proc/self/status': 'Name:\tnode\nCpus_allowed_list:\t0-2' }, [1, 0, 0, 0.5]);
  expect(load.ranked).toEqual([1, 0, 2]);
  expect([1, 2, 3].map(load.onBest)).toEqual([0.5, 1.5, 1.5]);
});

test('this machine has a core to time on, and a load', async () => {
  const { ranked, onBest } = await sampleLoad();
  expect(ranked.length).toBeGreaterThan(0);
  expect(onBest(2)).toBeGreaterThanOrEqual(0);
});
