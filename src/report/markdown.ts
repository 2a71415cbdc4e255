import type { RunSummary } from '../analysis/summary.js';
import { printable } from '../text/words.js';
import { setNotes } from './notes.js';
import { machinePhrase, runNotes, setHeading, timingSentence } from './phrases.js';
import { setTables, type TextTable } from './tables.js';

export function reportMarkdown(summary: RunSummary): string {
  const { header, machines } = summary.run;
  const blocks = summary.sets.flatMap((set) => [
    `## ${asText(setHeading(set, header.options.symmetries))}`,
    ...setTables(set).map(markdownTable),
    markdownList(setNotes(set, summary.run)),
  ]);
  const closing = [
    ...runNotes(summary),
    `Measured on ${[...new Set(machines.map(machinePhrase))].join('; ')}. ${timingSentence(summary.run) ?? ''}`.trim(),
  ];
  return `${[...blocks, ...closing.map(asText)].filter(Boolean).join('\n\n')}\n`;
}

export function markdownTable({ title, columns, rows, caption }: TextTable): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const table = [
    line(columns.map(({ label }) => asText(label))),
    line(columns.map(({ align }) => (align === 'right' ? '---:' : '---'))),
    ...rows.map((cells) => line(cells.map(asText))),
  ];
  return [title && `### ${asText(title)}`, table.join('\n'), caption && asText(caption)].filter(Boolean).join('\n\n');
}

export function markdownList(items: string[]): string {
  return items.map((item) => `- ${asText(item)}`).join('\n');
}

function asText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$]/g, '\\$&');
}
