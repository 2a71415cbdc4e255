import { printable } from '../text/words.js';
import type { Layout } from './tables.js';

export const MARKDOWN: Layout = {
  heading: (text) => `## ${asText(text)}`,
  sentences: (texts) => texts.map((text) => `- ${asText(text)}`).join('\n'),
  table({ title, columns, rows, caption }) {
    const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
    const table = [
      line(columns.map(({ label }) => asText(label))),
      line(columns.map(({ align }) => (align === 'right' ? '---:' : '---'))),
      ...rows.map((cells) => line(cells.map(asText))),
    ];
    return [title && `### ${asText(title)}`, table.join('\n'), caption && asText(caption)].filter(Boolean).join('\n\n');
  },
};

function asText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$]/g, '\\$&');
}
