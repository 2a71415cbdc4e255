const [SEQUENCE, INSTANCE_ID, PAUSED, TIMEOUT_MS, GRACE_MS] = [0, 1, 2, 3, 4];
const NO_INSTANCE = -1;

/** What the solver's thread is doing, in memory that the watchdog's thread shares. */
export class Activity {
  private readonly slots: Float64Array;

  constructor(readonly memory: SharedArrayBuffer = new SharedArrayBuffer(5 * Float64Array.BYTES_PER_ELEMENT)) {
    this.slots = new Float64Array(memory);
  }

  /** Starts the timeout afresh. `graceMs` is allowed on top of it. */
  begin(timeoutMs: number, id: number = NO_INSTANCE, graceMs = 0): void {
    this.slots[INSTANCE_ID] = id;
    this.slots[TIMEOUT_MS] = timeoutMs;
    this.slots[GRACE_MS] = graceMs;
    // Last, since the watchdog keeps the timeout that it finds when this changes.
    this.slots[SEQUENCE]++;
  }

  rest(): void {
    this.begin(Infinity);
  }

  /** Work that has a timeout of its own, and belongs to no instance. The solve's timeout then starts afresh. */
  async apart<T>(timeoutMs: number, work: () => Promise<T>): Promise<T> {
    const before = this.read();
    this.begin(timeoutMs);
    const value = await work();
    this.begin(before.timeoutMs, before.id, before.graceMs);
    return value;
  }

  /** Time spent waiting for whoever reads our output is not the solver's. */
  pausedFor(action: () => void): void {
    this.slots[PAUSED] = 1;
    action();
    this.slots[PAUSED] = 0;
  }

  read(): { sequence: number; id?: number; paused: boolean; timeoutMs: number; graceMs: number } {
    const [sequence, id, paused, timeoutMs, graceMs] = this.slots;
    return { sequence, id: id === NO_INSTANCE ? undefined : id, paused: paused === 1, timeoutMs, graceMs };
  }
}
