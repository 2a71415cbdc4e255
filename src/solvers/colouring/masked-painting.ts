import type { Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { lowBits } from '../bits.js';
import { BLANK } from './painting.js';

/**
 * A painting with a mask for each vertex, in which bit c - 1 says that no neighbour has colour c.
 *
 * Several neighbours may have one colour, so erasing it from one need not set the bit again. The trail therefore
 * lists the vertices whose bit each `paint` really cleared.
 */
export interface MaskedPainting {
  colours: number;
  neighbours: number[][];
  colourOf: Uint8Array;
  masks: Int32Array;
  trail: number[];
}

export function blankMaskedPainting({ colours, neighbours }: Instances['colouring']): MaskedPainting {
  const masks = new Int32Array(neighbours.length).fill(lowBits(colours));
  return { colours, neighbours, colourOf: new Uint8Array(neighbours.length), masks, trail: [] };
}

export function candidates({ masks }: MaskedPainting, vertex: number, probe: Probe): number {
  probe.check();
  return masks[vertex];
}

/** Returns the mark in the trail that `erase` goes back to. */
export function paint({ neighbours, colourOf, masks, trail }: MaskedPainting, vertex: number, colour: number): number {
  const mark = trail.length;
  const bit = 1 << (colour - 1);
  const others = neighbours[vertex];
  colourOf[vertex] = colour;
  for (let at = 0; at < others.length; at++) {
    const other = others[at];
    if (colourOf[other] !== BLANK || (masks[other] & bit) === 0) continue;
    masks[other] ^= bit;
    trail.push(other);
  }
  return mark;
}

export function erase({ colourOf, masks, trail }: MaskedPainting, vertex: number, mark: number): void {
  const bit = 1 << (colourOf[vertex] - 1);
  colourOf[vertex] = BLANK;
  while (trail.length > mark) masks[trail.pop() as number] |= bit;
}
