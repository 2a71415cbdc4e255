import { compileKernel } from '../../webassembly.js';
import { KERNEL_BASE64 } from './kernel.generated.js';

/** The address of a list of numbers in the kernel's memory. */
type List = number;

/** What kernel.as.ts exports. */
export interface Kernel {
  memory: WebAssembly.Memory;
  trial: WebAssembly.Global;
  nodes: WebAssembly.Global;
  conflicts: WebAssembly.Global;
  restarts: WebAssembly.Global;
  startModel(variableCount: number): void;
  newList(length: number): List;
  newCells(length: number): List;
  addVariable(variable: number, span: number, positions: List): void;
  addRivals(first: number, second: number, shift: number): void;
  addGroup(variables: List, shifts: List): void;
  addSum(variables: List, weights: List, distances: List, least: number, most: number): void;
  addTable(variables: List, cells: List): void;
  addOpaque(variables: List, rule: number): void;
  addCost(variables: List, rule: number): void;
  lowerCeiling(cost: number): void;
  guideBy(positions: List): void;
  startSearch(asScout: boolean): void;
  searchFor(steps: number): number;
}

export type Role = 'steady' | 'scout';

let compiled: WebAssembly.Module | undefined;
const kernels: Partial<Record<Role, Kernel>> = {};
const askers = { steady: (_rule: number) => 0, scout: (_rule: number) => 0 };

/** AssemblyScript calls this when it is asked for an array of more than 1 GB. */
function abort(): never {
  throw new RangeError('the constraints do not fit in memory');
}

/** The role's own kernel, holding nothing of the model before. It calls `ask` for what a rule gives. */
export function kernelFor(role: Role, variableCount: number, ask: (rule: number) => number): Kernel {
  const imports = { env: { abort }, 'rule.as': { ask: (rule: number) => askers[role](rule) } };
  compiled ??= compileKernel(KERNEL_BASE64);
  kernels[role] ??= new WebAssembly.Instance(compiled, imports).exports as unknown as Kernel;
  askers[role] = ask;
  kernels[role].startModel(variableCount);
  return kernels[role];
}

export function listIn(kernel: Kernel, numbers: number[]): List {
  const list = kernel.newList(numbers.length);
  new Float64Array(kernel.memory.buffer, list, numbers.length).set(numbers);
  return list;
}
