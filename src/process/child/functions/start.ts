import type { Problem } from '../../../core/problem.js';
import type { SeededMath } from '../../../core/random.js';
import { type FunctionSource, LOAD_TIMEOUT_MS, SolveFailure } from '../../protocol.js';
import type { Activity } from '../activity.js';
import { failureOf } from '../channel.js';
import { ProgramMemory } from '../memory.js';
import type { Bounds } from '../module-driver.js';
import type { Callee } from './callee.js';
import { FunctionDriver } from './driver.js';
import { loadScript } from './javascript.js';
import { loadPython } from './python.js';

export function startFunction(
  { file, countedFile, python, call }: FunctionSource,
  { problem, math, seed, bounds }: { problem: Problem; math: SeededMath; seed: number; bounds: Bounds },
  activity: Activity,
): FunctionDriver {
  const load = (isCounted: boolean): Promise<Callee> =>
    python
      ? loadPython({ file, python, call }, isCounted, seed, new ProgramMemory(bounds.capBytes))
      : loadScript(isCounted ? countedFile : file, call, math);
  const loadApart = (isCounted: boolean): Promise<Callee> =>
    activity
      .apart(LOAD_TIMEOUT_MS, () => load(isCounted))
      .catch((error) => {
        throw new SolveFailure({ status: 'error', message: failureOf(error).message, isOfLoading: true });
      });
  return new FunctionDriver(call, loadApart, problem, math, bounds);
}
