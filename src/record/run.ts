// A run in memory: what the entries of its record add up to.

import type { Warn } from '../core/errors.js';
import type { Testimony } from '../core/evidence.js';
import { SharedColumn } from './columns.js';
import type { Doubt, Entry, GroupSchedule, Header, Machine, RoundDone, SetPlan } from './entries.js';
import { type Ids, Instances } from './instances.js';
import { Results } from './results.js';
import { Times } from './times.js';

export interface Run {
  header: Header;
  /** Each machine that worked on it: more than one after a merge, or when it was resumed elsewhere. */
  machines: Machine[];
  sets: SetRun[];
  /** A round trip to a program that does nothing. */
  pipeNs?: number;
  finished: boolean;
}

export interface SetRun {
  index: number;
  plan: SetPlan;
  instances: Instances;
  /** For each solver. */
  results: Results[];
  /** By the instance's slot. */
  opinions: SharedColumn<Testimony[]>;
  schedule?: GroupSchedule[];
  times: Times;
  /** For each group. */
  roundsDone: Map<number, number>;
  /** The complete rounds of all groups. */
  rounds: RoundDone[];
  doubts: Doubt[];
  /** What was said of its file as it was read, and of counts in it that were disproved. */
  warnings: Set<string>;
  /** By solver, for a program whose times include starting it. */
  startUpNs: Map<number, number>;
}

export function startRun(header: Header): Run {
  return { header, machines: [header.machine], sets: [], finished: false };
}

/** Throws if the entry refers to something that the run does not hold. */
export function applyEntry(run: Run, entry: Entry): void {
  switch (entry.type) {
    case 'header':
      throw new Error('a second header');
    case 'set': {
      const instances = new Instances();
      run.sets.push({
        index: run.sets.length,
        plan: entry,
        instances,
        results: entry.solvers.map(() => new Results(instances)),
        opinions: new SharedColumn(),
        times: new Times(instances),
        roundsDone: new Map(),
        rounds: [],
        doubts: [],
        warnings: new Set(),
        startUpNs: new Map(),
      });
      break;
    }
    case 'pipe':
      run.pipeNs = entry.ns;
      break;
    case 'machine':
      if (!run.machines.some((known) => isAlike(known, entry.machine))) {
        run.machines.push(entry.machine);
      }
      break;
    case 'end':
      run.finished = true;
      break;
    default:
      if (entry.set >= run.sets.length) throw new Error('an entry of an unknown set');
      applyToSet(run.sets[entry.set], entry);
  }
}

function isAlike(one: Machine, other: Machine): boolean {
  return one.id === other.id && one.node === other.node && one.runtime === other.runtime && one.timing === other.timing;
}

function applyToSet(set: SetRun, entry: Extract<Entry, { set: number }>): void {
  const known = (id: number): boolean => set.instances.has(id);
  switch (entry.type) {
    case 'instances':
      for (const instance of entry.items) set.instances.add(instance);
      break;
    case 'results':
      if (entry.solver >= set.results.length || !entry.items.every(({ id }) => known(id))) {
        throw new Error('a result of an unknown solver or instance');
      }
      for (const result of entry.items) set.results[entry.solver].add(result);
      break;
    case 'opinions':
      for (const { id, ...opinion } of entry.items) {
        const slot = set.instances.slotOf(id);
        set.opinions.set(slot, [...(set.opinions.get(slot) ?? []), opinion]);
      }
      break;
    case 'schedule':
      set.schedule = entry.groups;
      break;
    case 'turns':
      if (entry.ns.length !== set.results.length || !entry.ids.every(known)) {
        throw new Error('a time of an unknown solver or instance');
      }
      set.times.add(entry);
      break;
    case 'round-done':
      set.roundsDone.set(entry.group, entry.round + 1);
      set.rounds.push(entry);
      break;
    case 'start-up':
      set.startUpNs.set(entry.solver, entry.ns);
      break;
    case 'warning':
      set.warnings.add(entry.text);
      break;
    case 'doubt':
      set.doubts.push(entry);
  }
}

export function groupOf({ plan, instances }: Pick<SetRun, 'plan' | 'instances'>, id: number): number {
  return plan.bySize ? instances.sizeOf(id) : 0;
}

export function groupsOf(set: SetRun): Map<number, Ids> {
  const groups = new Map<number, number[]>();
  for (const id of set.instances.ids) {
    const group = groupOf(set, id);
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)?.push(id);
  }
  return groups;
}

/** Where the phases put what they learn. `run` always reflects what was appended. */
export interface Recorder {
  readonly run: Run;
  append(entry: Entry): void;
}

/** Gives a warning about a set, and keeps it for the reports. */
export function warnerOf(recorder: Recorder, set: SetRun, warn: Warn): Warn {
  return (text) => {
    warn(text);
    if (!set.warnings.has(text)) recorder.append({ type: 'warning', set: set.index, text });
  };
}
