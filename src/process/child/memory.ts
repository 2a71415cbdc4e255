// Peak resident memory. On Linux a process's `maxRSS` starts from its parent's, so `VmHWM` is read in its place.
import { procFile } from '../../system/kernel-files.js';
import { ProcessTree } from '../../system/process-tree.js';
import { formatBytes } from '../../text/words.js';
import { SolveFailure } from '../protocol.js';

const IS_LINUX = process.platform === 'linux';
/** `VmHWM` is gone once a process exits. So a young one is looked at without a pause, and an older one less often. */
const YOUNG_MS = 5;
const LONGEST_PAUSE_MS = 10;

function highWaterMark(pid: number): number {
  return 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(procFile(pid, 'status'))?.[1] ?? 0);
}

let own = { bytes: 0, readAt: -Infinity };

/** Of this process. It is read at most once a millisecond, since a reading can cost more than a solve. */
export function ownPeakBytes(): number {
  if (performance.now() - own.readAt >= 1) {
    own = {
      bytes: IS_LINUX ? highWaterMark(process.pid) : 1024 * process.resourceUsage().maxRSS,
      readAt: performance.now(),
    };
  }
  return own.bytes;
}

export function pastCap(capBytes: number): SolveFailure {
  return new SolveFailure({ status: 'out-of-memory', message: `used more than ${formatBytes(capBytes)}` });
}

/** Watches the processes that this one has started. Only Linux can tell. */
export class ProgramMemory {
  private readonly tree = new ProcessTree(process.pid);

  constructor(private readonly capBytes: number = Infinity) {
    // The first look reads of every process on the machine, and a quick program would be gone by then.
    if (IS_LINUX) this.tree.descendants();
  }

  /** The peak of the largest of them by the time that `work` is done. Rejects once that is past the cap. */
  async during<T>(work: Promise<T>): Promise<{ value: T; peakBytes?: number }> {
    if (!IS_LINUX) return { value: await work };
    const start = performance.now();
    let [peakBytes, isDone] = [0, false];
    const look = (): void => {
      peakBytes = Math.max(peakBytes, ...this.tree.descendants().map(highWaterMark));
      if (peakBytes > this.capBytes) throw pastCap(this.capBytes);
    };
    const watch = async (): Promise<void> => {
      while (!isDone) {
        look();
        const ageMs = performance.now() - start;
        await new Promise((resolve) =>
          ageMs < YOUNG_MS ? setImmediate(resolve) : setTimeout(resolve, Math.min(ageMs / 200, LONGEST_PAUSE_MS)),
        );
      }
    };
    try {
      await Promise.race([work, watch()]);
    } finally {
      isDone = true;
    }
    look();
    return { value: await work, peakBytes: peakBytes || undefined };
  }
}
