// The SAT part of `npm run check:fast`: the answers of `fast` against those of its peers, on seeded formulas.
import { silentProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { parseFormula } from '../../src/problems/sat/formula.js';
import { verifyModel } from '../../src/problems/sat/model.js';
import fast from '../../src/solvers/sat/fast.js';
import type { Formula } from '../../src/solvers/sat/formula.js';
import { KINDS } from './formulas.js';
import { countByPicosat, fileOf, isSatisfiable, PEERS } from './peers.js';

const FORMULAS_OF_A_KIND = 500;
/** Counts are compared below this. picosat lists every model, so it would take too long above. */
const MANY = 2000;

/** The count of `fast`, once its model has been verified. */
function countOf(formula: Formula, maxSolutions: number, name: string): number {
  const { count, solution = [] } = fast.solve(formula, maxSolutions, silentProbe);
  const fault = count > 0 && verifyModel(formula, solution);
  if (fault) throw new Error(`${name}, stopping at ${maxSolutions}: ${fault}`);
  return count;
}

export function checkSat(): void {
  for (const [kind, make] of Object.entries(KINDS)) {
    const tally = { unsatisfiable: 0, counted: 0, many: 0 };
    for (let seed = 0; seed < FORMULAS_OF_A_KIND; seed++) {
      const formula = parseFormula(make(new Random(seed), (seed / FORMULAS_OF_A_KIND) ** 2));
      const name = `${kind}, seed ${seed}`;
      const file = fileOf(formula);
      const peer = PEERS[seed % PEERS.length];
      const [first, unique, all] = [1, 2, MANY].map((maxSolutions) => countOf(formula, maxSolutions, name));
      if (isSatisfiable(peer, file) !== all > 0) throw new Error(`${name}: ${peer} disagrees with ${all} models`);
      if (first !== Math.min(all, 1) || unique !== Math.min(all, 2)) throw new Error(`${name}: the goals disagree`);
      if (all === 0) tally.unsatisfiable++;
      else if (all === MANY) tally.many++;
      else if (countByPicosat(file) === all) tally.counted++;
      else throw new Error(`${name}: picosat does not count ${all} models`);
    }
    console.log(`${FORMULAS_OF_A_KIND} formulas of the kind ${kind}, no disagreement with the peers:`, tally);
  }
}
