import type { SolverOf } from '../../core/solver.js';
import type { Instances } from '../../define.js';

const solver: SolverOf<Instances['regex'], { regexp: RegExp; text: string }> = {
  name: 'v8',
  problem: 'regex',
  idea: "The engine's own RegExp, which backtracks in machine code.",
  counters: [],
  prepare: ({ source, flags, text }) => ({ regexp: new RegExp(source, flags), text }),
  solve({ regexp, text }) {
    const match = regexp.exec(text);
    return match ? { count: 1, solution: [match.index, match.index + match[0].length] } : { count: 0 };
  },
};

export default solver;
