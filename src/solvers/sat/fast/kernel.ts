import { compileKernel } from '../../webassembly.js';
import type { Formula } from '../formula.js';
import { KERNEL_BASE64 } from './kernel.generated.js';

/** What kernel.as.ts exports. An array is given by its address. */
export interface Kernel {
  memory: WebAssembly.Memory;
  literals: WebAssembly.Global;
  starts: WebAssembly.Global;
  model: WebAssembly.Global;
  count: WebAssembly.Global;
  nodes: WebAssembly.Global;
  conflicts: WebAssembly.Global;
  restarts: WebAssembly.Global;
  progress: WebAssembly.Global;
  flips: WebAssembly.Global;
  startFormula(variables: number, clauses: number, length: number, maxSolutions: number): void;
  renumberLiterals(): void;
  randomWidth(): number;
  startLearning(): void;
  learnFor(ticks: number): number;
  startLookAhead(): void;
  lookAheadFor(nodes: number): number;
  startWalk(width: number): void;
  walkFor(flips: number): number;
}

let kernel: Kernel | undefined;

/** AssemblyScript calls this when it is asked for an array of more than 1 GB. */
function abort(): never {
  throw new RangeError('the formula and its learned clauses do not fit in memory');
}

/** The kernel, holding this formula and nothing of the one before. */
export function kernelWith({ variables, literals, starts }: Formula, maxSolutions: number): Kernel {
  kernel ??= new WebAssembly.Instance(compileKernel(KERNEL_BASE64), { env: { abort } }).exports as unknown as Kernel;
  kernel.startFormula(variables, starts.length - 1, literals.length, maxSolutions);
  new Int32Array(kernel.memory.buffer, kernel.literals.value).set(literals);
  new Int32Array(kernel.memory.buffer, kernel.starts.value).set(starts);
  kernel.renumberLiterals();
  return kernel;
}
