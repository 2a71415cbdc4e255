import { defineSolver } from '../../define.js';
import { compileKernel } from '../webassembly.js';
import { KERNEL_BASE64 } from './fast/kernel.generated.js';

/** What fast/kernel.as.ts exports. */
interface Exports {
  memory: WebAssembly.Memory;
  GRID: WebAssembly.Global;
  GUESSES: WebAssembly.Global;
  solve(maxSolutions: number): number;
}

interface Kernel {
  solve(maxSolutions: number): number;
  /** The puzzle on the way in, a solution on the way out. */
  grid: Uint8Array;
  guesses: Float64Array;
}

let kernel: Kernel | undefined;

function loadKernel(): Kernel {
  const { exports } = new WebAssembly.Instance(compileKernel(KERNEL_BASE64));
  const { memory, GRID, GUESSES, solve } = exports as unknown as Exports;
  return {
    solve,
    grid: new Uint8Array(memory.buffer, GRID.value, 81),
    guesses: new Float64Array(memory.buffer, GUESSES.value, 1),
  };
}

export default defineSolver({
  name: 'fast',
  problem: 'sudoku',
  idea: 'Propagates singles and locked candidates in all nine boxes at once, with WebAssembly SIMD.',
  counters: ['nodes'],
  supports: ({ size }) => size === 9,
  solve({ cells }, maxSolutions) {
    kernel ??= loadKernel();
    kernel.grid.set(cells);
    const count = kernel.solve(maxSolutions);
    const nodes = kernel.guesses[0];
    if (count === 0) return { count, nodes };
    // The instance is this solve's own copy, and filling it in is far cheaper than allocating a typed array.
    cells.set(kernel.grid);
    return { count, nodes, solution: cells };
  },
});
