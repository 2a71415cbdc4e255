import type { Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { BLANK, NONE } from './painting.js';
import { Tournament } from './tournament.js';

/** A painting that keeps each blank vertex's saturation up to date: the number of colours among its neighbours. */
export class Saturation {
  readonly colours: number;
  readonly colourOf: Uint8Array;
  private readonly neighbours: number[][];
  /** For each colour, its number of vertices. */
  private readonly uses: Int32Array;
  /** For each blank vertex and each colour, its number of neighbours of that colour. */
  private readonly seen: Int32Array;
  /**
   * For each blank vertex, saturation * vertices + blank neighbours, so that one comparison orders by both. A painted
   * vertex keeps its figure with all bits flipped, which is negative.
   */
  private readonly urgency: Int32Array;
  private readonly mostUrgent: Tournament;

  constructor({ colours, neighbours }: Instances['colouring']) {
    this.colours = colours;
    this.neighbours = neighbours;
    this.colourOf = new Uint8Array(neighbours.length);
    this.uses = new Int32Array(colours + 1);
    this.seen = new Int32Array(neighbours.length * colours);
    this.urgency = new Int32Array(neighbours.map((others) => others.length));
    this.mostUrgent = new Tournament(this.urgency);
  }

  /** Of the most saturated blank vertices, the first with the most blank neighbours; or NONE. */
  mostSaturated(probe: Probe): number {
    probe.scan();
    const vertex = this.mostUrgent.winner();
    return this.urgency[vertex] >= 0 ? vertex : NONE;
  }

  isUnused(colour: number): boolean {
    return this.uses[colour] === 0;
  }

  fits(vertex: number, colour: number, probe: Probe): boolean {
    probe.check();
    return this.seen[this.slot(vertex, colour)] === 0;
  }

  paint(vertex: number, colour: number): void {
    const { colourOf, seen, urgency } = this;
    colourOf[vertex] = colour;
    this.uses[colour]++;
    urgency[vertex] = ~urgency[vertex];
    this.mostUrgent.noteChanges(vertex, this.neighbours[vertex]);
    for (const other of this.neighbours[vertex]) {
      if (colourOf[other] !== BLANK) continue;
      if (seen[this.slot(other, colour)]++ === 0) urgency[other] += urgency.length;
      urgency[other]--;
    }
  }

  /** Only the vertex painted last may be erased, so it has the blank neighbours that it had then. */
  erase(vertex: number): void {
    const { colourOf, seen, urgency } = this;
    const colour = colourOf[vertex];
    colourOf[vertex] = BLANK;
    this.uses[colour]--;
    urgency[vertex] = ~urgency[vertex];
    this.mostUrgent.noteChanges(vertex, this.neighbours[vertex]);
    for (const other of this.neighbours[vertex]) {
      if (colourOf[other] !== BLANK) continue;
      if (--seen[this.slot(other, colour)] === 0) urgency[other] -= urgency.length;
      urgency[other]++;
    }
  }

  private slot(vertex: number, colour: number): number {
    return vertex * this.colours + colour - 1;
  }
}
