import { type Flags, single, VALUE } from './flags.js';

const FORMATS = ['table', 'csv', 'json', 'markdown'] as const;
export type OutputFormat = (typeof FORMATS)[number];

export const FORMAT_FLAGS = {
  format: {
    ...VALUE,
    group: 'Output:',
    choices: FORMATS,
    defaultDescription: 'table',
    describe: 'What goes to standard output',
  },
  open: { type: 'boolean', group: 'Output:', describe: 'Open report.html in the browser' },
} as const;

export function formatOf(argv: Flags): OutputFormat {
  return single<OutputFormat>(argv, 'format') ?? 'table';
}

export function presentationOf(argv: Flags): { format: OutputFormat; open: boolean } {
  return { format: formatOf(argv), open: argv.open === true };
}
