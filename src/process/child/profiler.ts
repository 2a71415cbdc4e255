import type { Profiler } from 'node:inspector';
import type { Session } from 'node:inspector/promises';
import type { Profiled } from '../protocol.js';

const SAMPLE_EVERY_US = 200;
const WARM_UP_MS = 500;
const ALLOCATING_MS = 300;
const ALLOCATIONS = {
  samplingInterval: 2 ** 14,
  includeObjectsCollectedByMinorGC: true,
  includeObjectsCollectedByMajorGC: true,
};

/** Solves for about that long. */
type Work = (ms: number) => Promise<unknown>;

/** Warms up, and has V8 sample the stack for `ms`. Allocations are sampled afterwards, since that slows them. */
export async function profile(work: Work, ms: number): Promise<Profiled> {
  const session = await connect();
  // V8 must be profiling as it compiles. Later it would not find the code of a nested function that is not alive just then.
  (await import('node:inspector')).console.profile();
  await work(WARM_UP_MS);
  const time = await sampled(session, work, ms);

  await session.post('HeapProfiler.startSampling', ALLOCATIONS);
  await work(ALLOCATING_MS);
  const { profile: heap } = await session.post('HeapProfiler.stopSampling');
  return { time, allocations: heap.head };
}

/** A profile in which no function is inlined. It needs a process that has solved nothing yet. */
export async function profileUninlined(work: Work, ms: number): Promise<Profiler.Profile> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-turbo-inlining');
  setFlagsFromString('--no-maglev-inlining');
  return sampled(await connect(), work, ms);
}

async function connect(): Promise<Session> {
  // Only now, since no other task should pay for loading it.
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_EVERY_US });
  return session;
}

async function sampled(session: Session, work: Work, ms: number): Promise<Profiler.Profile> {
  await session.post('Profiler.start');
  await work(ms);
  return (await session.post('Profiler.stop')).profile;
}
