import type { Runtime } from 'node:inspector';

/** A function, and where it starts. Its line and column count from 0. */
export type Frame = Runtime.CallFrame;

/** The same for one function in every process. */
export function keyOf({ functionName, url, lineNumber, columnNumber }: Frame): string {
  return `${functionName} ${url}:${lineNumber}:${columnNumber}`;
}
