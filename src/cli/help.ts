// What `--help` and `list` print: names in columns, each with a line about it.
import Columns from 'cli-table3';
import type { Table } from '../options/check.js';
import { printable } from '../text/words.js';
import type { Command } from './command.js';
import { commandPrefix } from './invocation.js';
import { flagsOf } from './line.js';

const WIDTH = 100;
const LEAST_LAST_WIDTH = 30;
const GUTTER = 2;
const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((part) => [side + part, '']),
);

/** `commands` are listed first. */
export function helpOf(command: Command, table: Table, commands: Command[]): string {
  const usageOf = ({ name, takes = {} }: Command): string => [commandPrefix(), name, ...Object.keys(takes)].join(' ');
  const sections = new Map([
    [
      'Commands',
      commands.map((other) => [usageOf(other), other === command ? `${other.about} (the default)` : other.about]),
    ],
    ['Arguments', Object.entries(command.takes ?? {})],
  ]);
  for (const [name, option] of Object.entries(table)) {
    const { about = '', group = 'Options', byDefault } = option;
    const flags = flagsOf(name, option).map((flag) => `--${flag}`);
    const row = [flags.join(', '), byDefault ? `${about} [default: ${byDefault}]` : about].map(printable);
    if (flags.length > 0) sections.set(group, [...(sections.get(group) ?? []), row]);
  }
  sections.set('Help', [
    ['--help, -h', 'Show this, for any command'],
    ['--version', 'Show the version'],
  ]);
  const examples = Object.entries(command.examples).map(
    ([words, about]) => `  ${about}\n    ${commandPrefix()} ${words}`,
  );
  return [
    usageOf(command),
    command.about,
    ...[...sections].flatMap(([title, rows]) => (rows.length > 0 ? `${title}:\n${tabulate(rows)}` : [])),
    ['Examples:', ...examples].join('\n'),
    ...(command.epilogue ? [command.epilogue] : []),
  ].join('\n\n');
}

/** Columns without borders. The last takes the width that is left, and wraps. */
export function tabulate(rows: string[][], rightAligned?: number): string {
  const widths = rows[0].slice(0, -1).map((_, column) => GUTTER + Math.max(...rows.map((row) => row[column].length)));
  const table = new Columns({
    colWidths: [...widths, Math.max(LEAST_LAST_WIDTH, WIDTH - widths.reduce((sum, width) => sum + width))],
    colAligns: rows[0].map((_, column) => (column === rightAligned ? 'right' : 'left')),
    wordWrap: true,
    chars: { ...Object.fromEntries(BORDERS), middle: '' },
    style: { head: [], border: [], 'padding-left': GUTTER, 'padding-right': 0 },
  });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, '');
}
