// DSATUR as branch and bound: each colouring that it finds lowers the number of colours that the rest may use.
import type { Optimum, Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { Best } from '../best.js';
import { BLANK, NONE } from './painting.js';
import { Saturation } from './saturation.js';

/** A vertex that the search has branched on. */
interface Choice {
  vertex: number;
  /** The latest that was tried. */
  colour: number;
  /** The vertices before it use the colours from 1 to this. */
  used: number;
}

/** No colouring has fewer colours than `least`. */
export function fewestColours({ colours, neighbours }: Instances['colouring'], least: number, probe: Probe): Optimum {
  // A vertex always has a colour left among one more than it has neighbours.
  const enough = 1 + neighbours.reduce((most, { length }) => Math.max(most, length), 0);
  const painting = new Saturation({ colours: Math.min(colours, enough), neighbours });
  const best = new Best('minimise', probe);
  const stack: Choice[] = [];
  do {
    const latest = stack.at(-1);
    const used = latest ? Math.max(latest.used, latest.colour) : 0;
    const vertex = painting.mostSaturated(probe);
    if (vertex === NONE) best.offer(painting.colourOf, used);
    else stack.push({ vertex, colour: BLANK, used });
    if (best.objective <= least) break;

    while (stack.length > 0 && !advance(painting, stack[stack.length - 1], best, probe)) stack.pop();
  } while (stack.length > 0);
  return best.optimum();
}

/** Gives the vertex its next colour, or else leaves it blank and returns false. */
function advance(painting: Saturation, choice: Choice, best: Best, probe: Probe): boolean {
  if (choice.colour !== BLANK) {
    painting.erase(choice.vertex);
    probe.undo(choice.vertex);
  }
  // Unused colours are interchangeable, so only the first of them is tried.
  while (++choice.colour <= Math.min(choice.used + 1, painting.colours)) {
    if (best.cuts(Math.max(choice.used, choice.colour))) return false;
    if (!painting.fits(choice.vertex, choice.colour, probe)) continue;
    painting.paint(choice.vertex, choice.colour);
    probe.place(choice.vertex, choice.colour);
    return true;
  }
  return false;
}
