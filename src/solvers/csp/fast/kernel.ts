import { compileKernel } from '../../webassembly.js';
import { KERNEL_BASE64 } from './kernel.generated.js';

/** The address of a list of numbers in the kernel's memory. */
type List = number;

/** What kernel.as.ts exports. */
export interface Kernel {
  memory: WebAssembly.Memory;
  guide: WebAssembly.Global;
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
  addPairTable(variables: List, cells: List): void;
  addOpaque(variables: List, rule: number): void;
  addCost(variables: List, rule: number): void;
  lowerCeiling(cost: number): void;
  startSearch(asScout: boolean): void;
  searchFor(steps: number): number;
}

export type Role = 'steady' | 'scout';

/** What rule.as.ts imports. */
export interface Answers {
  ask(rule: number): number;
  askOfEach(rule: number, variable: number, first: number, positions: number): number;
}

let compiled: WebAssembly.Module | undefined;
const instances: Partial<Record<Role, { kernel: Kernel; answers: Answers }>> = {};

/** AssemblyScript calls this when it is asked for an array of more than 1 GB. */
function abort(): never {
  throw new RangeError('the constraints do not fit in memory');
}

function instantiate(role: Role, answers: Answers): { kernel: Kernel; answers: Answers } {
  const forward: Answers = {
    ask: (rule) => instance.answers.ask(rule),
    askOfEach: (rule, variable, first, positions) => instance.answers.askOfEach(rule, variable, first, positions),
  };
  compiled ??= compileKernel(KERNEL_BASE64);
  const { exports } = new WebAssembly.Instance(compiled, { env: { abort }, 'rule.as': { ...forward } });
  const instance = { kernel: exports as unknown as Kernel, answers };
  instances[role] = instance;
  return instance;
}

/** The role's own kernel, holding nothing of the model before. */
export function kernelFor(role: Role, variableCount: number, answers: Answers): Kernel {
  const instance = instances[role] ?? instantiate(role, answers);
  instance.answers = answers;
  instance.kernel.startModel(variableCount);
  return instance.kernel;
}

export function listIn(kernel: Kernel, numbers: number[]): List {
  const list = kernel.newList(numbers.length);
  new Float64Array(kernel.memory.buffer, list, numbers.length).set(numbers);
  return list;
}
