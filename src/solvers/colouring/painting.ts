import type { Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';

export const BLANK = 0;
/** In place of a vertex, when there is none. */
export const NONE = -1;

/** A graph that is partly coloured. Vertices count from 0, and colours from 1. */
export interface Painting {
  colours: number;
  neighbours: number[][];
  /** Of each vertex, or BLANK. */
  colourOf: Uint8Array;
}

export function blankPainting({ colours, neighbours }: Instances['colouring']): Painting {
  return { colours, neighbours, colourOf: new Uint8Array(neighbours.length) };
}

/** Whether no neighbour has the colour: looks at each in turn. */
export function fits({ neighbours, colourOf }: Painting, vertex: number, colour: number, probe: Probe): boolean {
  probe.check();
  const others = neighbours[vertex];
  for (let at = 0; at < others.length; at++) {
    if (colourOf[others[at]] === colour) return false;
  }
  return true;
}
