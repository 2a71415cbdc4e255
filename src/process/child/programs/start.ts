import { mostToldApart } from '../../../core/distinct-solutions.js';
import { INVOCATIONS } from '../../../core/placeholders.js';
import type { Problem } from '../../../core/problem.js';
import type { ProgramSource, Setup } from '../../protocol.js';
import type { Activity } from '../activity.js';
import type { Driver } from '../driver.js';
import { ProgramMemory } from '../memory.js';
import { BatchDriver } from './batch-driver.js';
import { ProgramDriver } from './driver.js';
import { KeptAliveProgram } from './kept-alive.js';
import { OneShotProgram } from './one-shot.js';
import { Hints } from './program.js';

export function startProgram(source: ProgramSource, setup: Setup, problem: Problem, activity: Activity): Driver {
  const { startsAfresh, takesMany } = INVOCATIONS[source.invocation];
  const { goal, maxMemoryBytes, timeoutMs = Infinity } = setup;
  const command = { ...source, goal };
  const [hints, memory] = [new Hints(source.command, problem), new ProgramMemory(maxMemoryBytes)];
  const most = mostToldApart(setup.isDisputed);
  if (!startsAfresh) {
    const program = new KeptAliveProgram(command, hints, activity, timeoutMs);
    return new ProgramDriver(program, problem, goal, memory, most);
  }
  const program = new OneShotProgram(command, hints, problem);
  return new (takesMany ? BatchDriver : ProgramDriver<OneShotProgram>)(program, problem, goal, memory, most);
}
