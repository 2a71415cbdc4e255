// A whole run as a document in Markdown or LaTeX. It has room for all the tables.
import { conclusionOf, findingsOf, openingOf, select } from '../analysis/findings/index.js';
import type { RunSummary } from '../analysis/summary.js';
import { LATEX } from './latex.js';
import { MARKDOWN } from './markdown.js';
import { machinePhrase, setHeading } from './phrases.js';
import { setTables } from './set-tables.js';
import type { Layout } from './tables.js';
import { adviceOn, sentencesOf } from './wording.js';

export const LAYOUTS = { markdown: MARKDOWN, latex: LATEX } satisfies Record<string, Layout>;

export function documentOf(summary: RunSummary, layout: Layout): string {
  const { run, sets } = summary;
  const findings = findingsOf(summary);
  const sections = sets.flatMap((set) => {
    const [heading, { main, rest }] = [setHeading(set, run), setTables(findings, set)];
    return [
      layout.heading(heading),
      layout.sentences(sentencesOf(openingOf(findings, set), set)),
      ...[...main, ...rest].map((table) => layout.table(table, heading)),
      layout.sentences(sentencesOf(select(findings, set, 'caution', 'note', 'detail'), set)),
    ];
  });
  const closing = [
    ...sentencesOf([...conclusionOf(findings), ...select(findings, undefined, 'caution', 'detail')]),
    `Measured on ${[...new Set(run.machines.map(machinePhrase))].join('; ')}.`,
    adviceOn(findings),
  ];
  const blocks = [...sections, layout.heading('Conclusion'), layout.sentences(closing.filter(Boolean))];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
