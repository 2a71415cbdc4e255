import type { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** The open variable with the fewest values left, then of the highest degree, then the first. NONE if none is open. */
export function fewestLeft(network: LookAhead): number {
  const { size, isOpen, left, probe } = network;
  probe.scan();
  let fewest = Infinity;
  for (let variable = 0; variable < size; variable++) {
    if (isOpen[variable] && left[variable].size < fewest) fewest = left[variable].size;
  }

  let best = NONE;
  let highest = -1;
  for (let variable = 0; variable < size; variable++) {
    if (!isOpen[variable] || left[variable].size > fewest) continue;
    const degree = degreeOf(network, variable);
    if (degree <= highest) continue;
    best = variable;
    highest = degree;
  }
  return best;
}

/** How many constraints an open variable shares with other open ones. */
function degreeOf({ linksOn }: LookAhead, variable: number): number {
  let degree = 0;
  for (const link of linksOn[variable]) {
    if (link.open > 1) degree++;
  }
  return degree;
}
