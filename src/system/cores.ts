import { availableParallelism } from 'node:os';

/** Node sees which CPUs a process is bound to, but some clusters grant CPUs without binding a job to them. */
export function usableCores(): number {
  const granted = Number(process.env.SLURM_CPUS_PER_TASK ?? process.env.SLURM_CPUS_ON_NODE);
  return Math.min(availableParallelism(), Number.isInteger(granted) && granted > 0 ? granted : Infinity);
}
