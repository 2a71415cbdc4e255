// What several commands take, beside the options of a run.
import * as z from 'zod/mini';
import type { Gate } from '../analysis/gate.js';
import { type Option, oneOf, SWITCH } from '../options/check.js';
import { PERCENTAGE } from '../options/kinds.js';

const FORMATS = ['table', 'csv', 'json', 'markdown', 'latex'] as const;
export type OutputFormat = (typeof FORMATS)[number];

export const FORMAT: Option<OutputFormat> = {
  ...oneOf(FORMATS),
  group: 'Output',
  about: `What goes to standard output: ${FORMATS.join(', ')}`,
  byDefault: 'table',
};

export const DETAILS: Option<boolean> = { ...SWITCH, group: 'Output', about: 'Print every table and note' };

export const OPEN: Option<boolean> = { ...SWITCH, group: 'Output', about: 'Open report.html in the browser' };

/** It makes a command a gate for CI. Its value is the rise that is allowed. */
export const FAIL_ABOVE: Option<number> = {
  ...PERCENTAGE,
  schema: z.number(),
  written: 'a percentage, as in 5%',
  about:
    'Exit 1 if nodes or time rise by more, an instance is lost, or a row is wrong or error; 3 if that cannot be told',
};

export const GATE_STATUS: Record<Gate['outcome'], number> = { passed: 0, failed: 1, 'not-compared': 3 };

export const ANY_SET = 'A name from list, name/instance, a file, a pasted instance, or -';
