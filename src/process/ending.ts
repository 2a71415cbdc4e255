// How a process ended, and whether the system ended it.
import { constants } from 'node:os';

/** An exit status, or the name of a signal. */
export type Ending = number | string;

/** Windows has no signals. A process that crashes there exits with the code of the exception that it did not handle. */
const WINDOWS_EXCEPTIONS = new Map([
  [0x40000015, 'abort'],
  [0x80000003, 'breakpoint'],
  [0xc0000005, 'access violation'],
  [0xc000001d, 'illegal instruction'],
  [0xc0000094, 'division by zero'],
  [0xc00000fd, 'stack overflow'],
  [0xc0000135, 'a DLL is missing'],
  [0xc0000374, 'heap corruption'],
  [0xc0000409, 'abort or buffer overrun'],
  [0xe0434352, '.NET exception'],
  [0xe06d7363, 'C++ exception'],
]);

/** The signal or the exception that ended a process. Undefined if it chose its own exit status. */
export function crashIn(ending: Ending): string | undefined {
  if (typeof ending === 'string') return ending;
  // A shell passes on the signal that ended its command as 128 more.
  const signal = Object.entries(constants.signals).find(([, number]) => number === ending - 128)?.[0];
  // The system's errors start at 0xC0000000. What `exit(-1)` gives, 0xFFFFFFFF, is far above them.
  const exception = WINDOWS_EXCEPTIONS.get(ending) ?? (ending >>> 24 === 0xc0 ? 'exception' : undefined);
  return exception ? `${exception}, 0x${ending.toString(16).toUpperCase()}` : signal;
}

export function endingInWords(ending: Ending): string {
  return crashIn(ending) ?? `exit status ${ending}`;
}
