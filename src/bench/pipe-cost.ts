import { median } from 'simple-statistics';
import { isPipeTrip } from '../record/results.js';
import { shellWord } from '../system/shell.js';
import type { SetContext } from './set-context.js';

const MOST_TRIPS = 300;
/** A long instance gets fewer trips: as many as have this many characters in all. */
const MOST_CHARACTERS = 4_000_000;

const IDLE_PROGRAM =
  "for (const chunk = Buffer.alloc(1 << 16); (size = fs.readSync(0, chunk)); ) if (chunk[size - 1] === 10) fs.writeSync(1, 'count=0' + os.EOL)";

/** Once a run has a round trip to time: that to a program that does nothing, by the very same path. */
export async function recordPipeCost({ set, terms, launch, recorder }: SetContext): Promise<void> {
  const [trip] = set.results.flatMap((own) => own.all(isPipeTrip).first(1));
  if (!trip || recorder.run.pipeNs !== undefined) return;
  const { input } = set.instances.get(trip.id);
  const command = [process.execPath, '-e', IDLE_PROGRAM].map(shellWord).join(' ');
  const idle = await launch(
    { name: 'pipe', origin: { kind: 'program', command, cwd: process.cwd() } },
    { ...terms, limits: {} },
  );
  const trips = Math.min(MOST_TRIPS, Math.ceil(MOST_CHARACTERS / input.length));
  const instances = Array.from({ length: trips }, (_, id) => ({ id, input, solutions: 0, repeats: 1 }));
  for (const ms of [0, 100]) await idle.ask('warm', { instances, ms });
  const times = await idle.ask('turn', { cacheWarmUp: [], instances });
  idle.stop();
  recorder.append({ type: 'pipe', ns: median(times) });
}
