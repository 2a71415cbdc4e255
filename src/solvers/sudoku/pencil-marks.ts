import { silentProbe } from '../../core/probes.js';
import type { Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { lowestBit } from '../bits.js';
import { EMPTY } from './grid.js';
import { allDigits, candidates, maskedGridOf } from './masked-grid.js';
import type { Shape } from './shape.js';

/**
 * A grid with the candidates of each cell written in, and the two deductions that follow from them. A naked single is
 * a cell with one candidate. A hidden single is a digit with one place in some unit. Whatever their order, they end in
 * the same grid or in a contradiction.
 */
export class PencilMarks {
  readonly cells: Uint8Array;
  /** Of each cell: its candidates, with bit d for digit d. A filled cell has none. */
  readonly masks: number[] = [];
  private readonly shape: Shape;
  private readonly allDigits: number;
  /** Each change to a cell, as the cell and then the mask that it had. Only the first `trailLength` entries count. */
  private readonly trail: number[] = [];
  private trailLength = 0;
  /** Cells that were left with one candidate or none, and are still to be looked at. */
  private readonly pending: number[] = [];

  constructor(puzzle: Instances['sudoku']) {
    const grid = maskedGridOf(puzzle);
    this.cells = grid.cells;
    this.shape = grid.shape;
    this.allDigits = allDigits(grid.size);
    for (let cell = 0; cell < grid.cells.length; cell++) {
      const mask = grid.cells[cell] === EMPTY ? candidates(grid, cell, silentProbe) : 0;
      this.masks.push(mask);
      if (grid.cells[cell] === EMPTY && atMostOne(mask)) this.pending.push(cell);
    }
  }

  /** Fills a cell with one of its candidates, and strikes that digit from its peers. */
  fill(cell: number, digit: number): void {
    const { masks, pending } = this;
    const bit = 1 << digit;
    this.setMask(cell, 0);
    this.cells[cell] = digit;
    const peers = this.shape.peersOf[cell];
    for (let index = 0; index < peers.length; index++) {
      const peer = peers[index];
      if ((masks[peer] & bit) === 0) continue;
      this.setMask(peer, masks[peer] ^ bit);
      if (atMostOne(masks[peer])) pending.push(peer);
    }
  }

  /** Fills singles until there are none. Returns false at a contradiction. */
  propagate(probe: Probe): boolean {
    if (!this.fillNakedSingles(probe)) return false;
    const { units } = this.shape;
    // Go round the units until a whole lap has brought nothing.
    for (let unit = 0, idle = 0; idle < units.length; unit = unit + 1 < units.length ? unit + 1 : 0) {
      const before = this.checkpoint();
      if (!this.fillHiddenSingle(units[unit], probe) || !this.fillNakedSingles(probe)) return false;
      idle = this.checkpoint() === before ? idle + 1 : 0;
    }
    return true;
  }

  checkpoint(): number {
    return this.trailLength;
  }

  /** Takes back all that was done since the checkpoint. */
  rewind(checkpoint: number): void {
    const { cells, masks, trail } = this;
    for (let change = this.trailLength - 2; change >= checkpoint; change -= 2) {
      cells[trail[change]] = EMPTY;
      masks[trail[change]] = trail[change + 1];
    }
    this.trailLength = checkpoint;
    while (this.pending.length > 0) this.pending.pop();
  }

  private setMask(cell: number, mask: number): void {
    this.trail[this.trailLength++] = cell;
    this.trail[this.trailLength++] = this.masks[cell];
    this.masks[cell] = mask;
  }

  /** Returns false if a cell has no candidate. */
  private fillNakedSingles(probe: Probe): boolean {
    for (let cell = this.pending.pop(); cell !== undefined; cell = this.pending.pop()) {
      if (this.masks[cell] === 0) return false;
      this.force(cell, lowestBit(this.masks[cell]), probe);
    }
    return true;
  }

  /** Fills one, if the unit has any. Returns false if a digit has no place in it. */
  private fillHiddenSingle(unit: number[], probe: Probe): boolean {
    const { cells, masks } = this;
    let filled = 0;
    let once = 0;
    let twice = 0;
    for (let index = 0; index < unit.length; index++) {
      const cell = unit[index];
      filled |= 1 << cells[cell];
      twice |= once & masks[cell];
      once |= masks[cell];
    }
    if ((this.allDigits & ~(filled | once)) !== 0) return false;
    const hidden = once & ~twice;
    if (hidden === 0) return true;

    let index = 0;
    while ((masks[unit[index]] & hidden) === 0) index++;
    this.force(unit[index], lowestBit(masks[unit[index]] & hidden), probe);
    return true;
  }

  private force(cell: number, digit: number, probe: Probe): void {
    this.fill(cell, digit);
    probe.force(cell, digit);
  }
}

function atMostOne(mask: number): boolean {
  return (mask & (mask - 1)) === 0;
}
