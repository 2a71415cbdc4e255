import type { Testimony } from './evidence.js';
import { scramble } from './random.js';

/** How many solutions of one solve are told apart: at first, and once a count depends on it. */
export function mostToldApart(isDisputed = false): number {
  return isDisputed ? 5_000_000 : 1000;
}

/** Counts the distinct solutions of one solve. It keeps a hash of each, so a collision can only make it count too few. */
export class DistinctSolutions {
  private readonly hashes = new Set<number>();
  private told = 0;

  /** With `most` at 0, it tells only whether there was any. */
  constructor(private readonly most: number) {}

  get size(): number {
    return this.hashes.size;
  }

  add(values: ArrayLike<number>): void {
    this.told++;
    if (this.hashes.size < this.most) this.hashes.add(hash53(Array.prototype.join.call(values)));
  }

  /** A solution that was returned is not added to those of the probe, since it may be one of them in another order. */
  evidence(hasReturnedOne: boolean): Pick<Testimony, 'shown' | 'told'> {
    const { hashes, told, most } = this;
    const shown = Math.max(hashes.size, Number(hasReturnedOne || told > 0));
    return { shown, told: most > 0 && hashes.size === most && told > most ? told : undefined };
  }
}

/** Two hashes of 32 bits, cut to the 53 that a number holds. Among a million texts, 32 bits would collide. */
function hash53(text: string): number {
  let [high, low] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    high = scramble(high ^ text.charCodeAt(at));
    low = scramble(low + high);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
