// The entries of a record, for code that does not read one and so need not load zod.
import { type FunctionCall, isPython } from '../core/functions/shape.js';
import { INVOCATIONS, type Traits } from '../core/placeholders.js';
import type { Setting } from '../core/setting.js';
import type { Header, RecordedSolver } from './schema.js';

export type * from './schema.js';

export const FORMAT: Header['format'] = 1;

/** An entry holds no more instances or results than this, since it is written and read whole. */
export const ITEMS_PER_ENTRY = 1000;

type Origin = Pick<RecordedSolver, 'origin'>;
export type ModuleOrigin = Extract<RecordedSolver['origin'], { kind: 'module' }>;

/** How many failures in a row skip a solver's other rows. */
export function giveUpAfterOf({ giveUpAfter = 3 }: Pick<Header['options'], 'giveUpAfter'>): number {
  return giveUpAfter === 'never' ? Infinity : giveUpAfter;
}

/** Only an old version has one. */
export function revisionOf({ origin }: Origin): { commit: string; of: string } | undefined {
  return origin.kind === 'module' ? origin.revision : undefined;
}

export function settingOf({ origin }: Origin): Setting | undefined {
  return origin.kind === 'bundled' ? undefined : origin.setting;
}

/** Only a plain function has one. */
export function functionOf({ origin }: Origin): FunctionCall | undefined {
  return origin.kind === 'module' ? origin.function : undefined;
}

/** Whether it runs in a process that its solver process starts, as a program and a Python function do. */
export function runsApart({ origin }: Origin): boolean {
  return origin.kind === 'program' || (origin.kind === 'module' && isPython(origin.path));
}

export function traitsOf({ origin }: Origin): Traits {
  return origin.kind === 'program' ? INVOCATIONS[origin.invocation] : { startsAfresh: false, takesMany: false };
}
