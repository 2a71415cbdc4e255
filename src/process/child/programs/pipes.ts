// Node's pipes to a child are sockets, and Linux cannot open a socket by a name such as /dev/stdin. So there a program
// gets named pipes. Each loses its name as soon as it is open, and is then a pipe like those of a shell.
import { execFileSync } from 'node:child_process';
import { constants, mkdtempSync, openSync, unlinkSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';

/** It takes a process to make them, which would cost more than a quick program does. */
const MADE_AT_ONCE = 60;

export interface Pipe {
  /** The descriptor that the program gets. */
  theirs: number;
  ours: Socket;
}

const spare: string[] = [];

/** Undefined where Node's own will do. `folder` is a temporary one. */
export function openPipe(folder: string, program: 'reads' | 'writes'): Pipe | undefined {
  if (process.platform !== 'linux') return undefined;
  if (spare.length === 0) {
    const own = mkdtempSync(join(folder, 'pipes-'));
    const paths = Array.from({ length: MADE_AT_ONCE }, (_, number) => join(own, String(number)));
    execFileSync('mkfifo', paths, { env: { PATH: `${process.env.PATH}:/usr/bin:/bin` } });
    spare.push(...paths);
  }
  const path = spare.pop() as string;
  // The end that is opened first must not wait for the other.
  const reading = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writing = openSync(path, constants.O_WRONLY);
  unlinkSync(path);
  const [theirs, fd] = program === 'reads' ? [reading, writing] : [writing, reading];
  return { theirs, ours: new Socket({ fd, readable: program === 'writes', writable: program === 'reads' }) };
}
