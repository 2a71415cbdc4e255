export interface Progress {
  set: string;
  /** The phase. */
  pass: 'count' | 'time';
  /** Of this phase, from 0 to 1. */
  done: number;
  /** An estimate for the rest of this phase, once there is one. */
  secondsLeft?: number;
}

/** The first solves are slow while the code compiles, so a shorter start says little about the rest. */
const TELLING_MS = 2000;

/** Tells how far a phase is, and supposes that the rest of it will go at the pace so far. */
export function progressMeter(set: string, pass: Progress['pass']): (done: number) => Progress {
  const start = performance.now();
  let doneBefore: number | undefined;
  return (done) => {
    // A resumed run begins part of the way in.
    doneBefore ??= done;
    const [spentMs, gained] = [performance.now() - start, done - doneBefore];
    const isTelling = spentMs >= TELLING_MS && gained > 0;
    return { set, pass, done, secondsLeft: isTelling ? ((spentMs / 1000) * (1 - done)) / gained : undefined };
  };
}
