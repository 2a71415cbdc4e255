import { UsageError, type Warn } from '../core/errors.js';
import { MAX_INSTANCES } from '../core/instance-set.js';
import { DEFAULT_SEED, type SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { Random } from '../core/random.js';
import type { ReadInstance, Reading } from '../core/reader.js';
import { plural, printable, withFullStop } from '../text/words.js';

const DAMAGE_SHOWN = 5;
/** Past this many, the file is refused without reading the rest. */
const DAMAGE_COUNTED = 1000;

export interface PositionedInstance {
  instance: ReadInstance;
  /** In the whole set, from 1. */
  position: number;
}

interface Scope {
  /** Only the instance of this name is kept, or failing that the one at this position. */
  wanted?: string;
  /** Whether `head` and `sample` apply to each size that is made, so that none is left out. */
  isPerSize?: boolean;
}

/** Keeps the instances that are asked for as they stream by, and nothing of the others. */
export class Selection implements Reading {
  done = false;
  /** How many sound instances have gone by. */
  seen = 0;
  /** Those that went by in the search for `wanted`. */
  readonly names: string[] = [];
  private kept: PositionedInstance[] = [];
  private readonly damage: string[] = [];
  private damageCount = 0;
  private readonly random: Random;

  /** The size in hand, and how many instances were seen and kept before it. */
  private size = { n: undefined as number | undefined, seen: 0, kept: 0 };

  constructor(
    private readonly label: string,
    private readonly options: SetOptions,
    readonly warn: Warn,
    private readonly scope: Scope = {},
  ) {
    this.random = new Random(options.seed ?? DEFAULT_SEED);
  }

  add(instance: ReadInstance): void {
    if (this.done) return;
    const position = ++this.seen;
    const { wanted, isPerSize } = this.scope;
    if (wanted !== undefined) {
      if (instance.name !== undefined) this.names.push(instance.name);
      this.done = (instance.name ?? String(position)) === wanted;
      if (this.done || String(position) === wanted) this.kept = [{ instance, position }];
      return;
    }
    const { head, sample } = this.options;
    if (isPerSize && instance.n !== this.size.n)
      this.size = { n: instance.n, seen: position - 1, kept: this.kept.length };
    const rank = position - this.size.seen;
    if (sample !== undefined) {
      // Reservoir sampling. The clone lets go of the chunk of the file that the instance's strings are slices of.
      const slot = rank <= sample ? rank - 1 : this.random.below(rank);
      if (slot < sample) this.kept[this.size.kept + slot] = { instance: structuredClone(instance), position };
    } else if (rank <= (head ?? Infinity)) this.kept.push({ instance, position });
    if (this.kept.length > MAX_INSTANCES) {
      const limit = plural(MAX_INSTANCES, 'instance');
      throw new UsageError(`${this.label} holds more than the limit of ${limit}. Take some with --head or --sample.`);
    }
    this.done = rank === head && this.size.n === undefined;
  }

  damaged(message: string): void {
    if (this.done) return;
    if (++this.damageCount <= DAMAGE_SHOWN) this.damage.push(printable(message));
    this.done = !this.options.skipBad && this.damageCount === DAMAGE_COUNTED;
  }

  /** What was kept, in the set's order. Throws if the set is empty, or has damage that is not to be skipped. */
  finish({ noun, files, file }: Problem): PositionedInstance[] {
    const { damage, damageCount } = this;
    const total = plural(damageCount, `damaged ${noun}`);
    if (damageCount > 0 && this.options.skipBad && this.seen > 0) {
      this.warn(`Skipped ${total}${damageCount > 1 ? ', the first' : ''} at ${damage[0]}`);
    } else if (damageCount > 0) {
      const advice = this.seen > 0 ? ` --skip-bad goes on without ${damageCount > 1 ? 'them' : 'it'}.` : '';
      if (damageCount === 1) throw new UsageError(withFullStop(damage[0]) + advice);
      const summary = `${damageCount === DAMAGE_COUNTED ? 'At least ' : ''}${total} in all.${advice}`;
      throw new UsageError([...damage, summary].join('\n'));
    }
    if (this.seen === 0) {
      const advice = files?.formats && !file ? ' docs/sets.md shows the forms that are read.' : '';
      throw new UsageError(`${this.label} holds no ${noun}.${advice}`);
    }
    return this.kept.sort((one, other) => one.position - other.position);
  }
}
