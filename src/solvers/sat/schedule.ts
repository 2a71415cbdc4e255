/** In conflicts. */
const RESTART_UNIT = 100;
const FIRST_FORGETTING = 2000;
const FORGETTING_GROWTH = 300;

/** Luby's sequence, from position 1: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ... */
function luby(position: number): number {
  const half = 2 ** Math.floor(Math.log2(position));
  return position === 2 * half - 1 ? half : luby(position - half + 1);
}

/** When to restart and when to forget. Both pauses grow without bound, so every search comes to an end. */
export class Schedule {
  restarts = 0;
  private forgettings = 0;
  private nextRestart = RESTART_UNIT;
  private nextForgetting = FIRST_FORGETTING;

  /** Whether a restart is due after this many conflicts. If so, it counts as done. */
  takeRestart(conflicts: number): boolean {
    if (conflicts < this.nextRestart) return false;
    this.nextRestart = conflicts + RESTART_UNIT * luby(++this.restarts + 1);
    return true;
  }

  takeForgetting(conflicts: number): boolean {
    if (conflicts < this.nextForgetting) return false;
    this.nextForgetting = conflicts + FIRST_FORGETTING + FORGETTING_GROWTH * ++this.forgettings;
    return true;
  }
}
