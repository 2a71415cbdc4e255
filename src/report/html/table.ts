// A table of text as HTML.
import { hasContent, type TextTable } from '../tables.js';
import { type Content, html, type Markup } from './markup.js';

export type Colours = Map<string, string>;

/** A cell with more characters may wrap. */
const LONG_CELL = 36;
const LONG_LABEL = 9;
/** More do not fit across a sheet of paper. */
const MOST_COLUMNS = 13;
const CODE_COLUMNS = ['input', 'command'];
const TONES = new Map([
  ['faster', 'good'],
  ['mixed', 'wary'],
  ['wrong', 'bad'],
  ['error', 'bad'],
]);

export function swatch(name: string, colours: Colours): Content {
  return colours.has(name) && html`<span class="swatch" style="background:${colours.get(name)}"></span>`;
}

export function tables(all: TextTable[], colours: Colours): Markup[] {
  return all.filter(hasContent).map((each) => table(upright(each), colours));
}

/** A table with a column for each of many solvers is turned, so that it grows downwards. */
function upright(whole: TextTable): TextTable {
  const { columns, rows } = whole;
  if (columns.length <= Math.max(MOST_COLUMNS, rows.length)) return whole;
  return {
    ...whole,
    keys: undefined,
    columns: [
      { label: 'solver', align: 'left' },
      ...rows.map(([name]) => ({ label: `${columns[0].label} = ${name}`, align: 'right' as const })),
    ],
    rows: columns.map(({ label }, column) => [label, ...rows.map((row) => row[column])]).slice(1),
  };
}

/** Where there is no room, an interval goes under its figure. Neither is ever broken. */
function figure(text: string): Content {
  const [, value, interval] = /^(\S+) (\(.*\))$/.exec(text) ?? [];
  return interval ? html`<span class="wraps"><span>${value}</span> <small>${interval}</small></span>` : text;
}

function table({ title, columns, rows, caption, keys }: TextTable, colours: Colours): Markup {
  const namesSolvers = ['solver', 'variant'].includes(columns[0].label);
  const cell = (text: string, column: number, key: number | undefined): Markup => {
    const { label, align } = columns[column];
    const tone = ['verdict', 'status'].includes(label) && TONES.get(text);
    const classes = [align, text.length > LONG_CELL && 'long', tone].filter(Boolean).join(' ');
    if (column === 0) {
      return html`<th scope="row" class="${align}"><div>${namesSolvers && swatch(text, colours)}${text}</div></th>`;
    }
    const content = CODE_COLUMNS.includes(label) ? html`<code>${text}</code>` : align === 'right' ? figure(text) : text;
    return html`<td class="${classes}"${key !== undefined && html` data-key="${key}"`}>${content}</td>`;
  };
  const head = columns.map(
    ({ label, align }) =>
      html`<th scope="col" class="${align}${label.length > LONG_LABEL && ' wraps'}">${!namesSolvers && swatch(label, colours)}${label}</th>`,
  );
  const body = rows.map(
    (row, at) => html`<tr>${row.map((text, column) => cell(text, column, keys?.[at][column]))}</tr>\n`,
  );
  return html`<div class="table">
${title && html`<h3>${title}</h3>`}
<div class="scroll" tabindex="0"><table${rows.length > 2 && keys?.flat().some(Boolean) && html` class="sortable"`}>
<thead><tr>${head}</tr></thead>
<tbody>${body}</tbody>
</table></div>
${caption && html`<p class="aside">${caption}</p>`}
</div>
`;
}
