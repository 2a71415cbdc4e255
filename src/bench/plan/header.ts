import { createHash, randomBytes } from 'node:crypto';
import { arch, cpus, hostname, type } from 'node:os';
import { FORMAT, type Header, type Machine } from '../../record/entries.js';
import { usableCores } from '../../system/cores.js';
import { VERSION, versionOf } from '../../system/package.js';

/** The time in UTC, with no colon since it names a folder, and a tail for runs that start in the same second. */
export function newRunId(): string {
  return `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}-${randomBytes(2).toString('hex')}`;
}

/** Each gives `process.versions.node` too, as the version that it imitates. */
const OTHER_RUNTIMES = { bun: 'Bun', deno: 'Deno' };

export function runtimeOf(versions: Record<string, string | undefined>): string | undefined {
  const [key, name] = Object.entries(OTHER_RUNTIMES).find(([key]) => versions[key]) ?? [];
  return key && `${name} ${versions[key]}`;
}

export function thisMachine(timing: Machine['timing'] = 'plain'): Machine {
  return {
    id: createHash('sha256').update(hostname()).digest('hex').slice(0, 8),
    cpu: cpus().at(0)?.model.trim() ?? 'unknown CPU',
    cores: usableCores(),
    system: `${type()} ${arch()}`,
    node: process.versions.node,
    runtime: runtimeOf(process.versions),
    timing,
  };
}

export function newHeader(options: Header['options'], shard: Header['shard']): Header {
  const [runtime, version] = runtimeOf(process.versions)?.split(' ') ?? ['node', process.versions.node];
  const versions = {
    [runtime.toLowerCase()]: version,
    'backtrack-bench': VERSION,
    tinybench: versionOf('tinybench'),
    esbuild: versionOf('esbuild'),
  };
  const started = new Date().toISOString();
  return { format: FORMAT, type: 'header', id: newRunId(), started, versions, machine: thisMachine(), options, shard };
}
