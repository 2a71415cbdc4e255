// Tables for the package booktabs. All else is a comment, so the output can be the argument of \input as it is.
import { printable, withFullStop } from '../text/words.js';
import { type Layout, withoutColumn } from './tables.js';

/** A caret is broken up, since TeX reads `^^M` as the end of a line. */
const comment = (text: string): string => `% ${printable(text).replaceAll('^^', '^ ^')}`;

/** A page has no room for these columns. */
const IN_OTHER_TABLES = ['checks', 'over its parent'];

export const LATEX: Layout = {
  heading: comment,
  sentences: (texts) => texts.map(comment).join('\n'),
  table(whole, about) {
    const repeated = (whole.spare ?? []).filter((label) => IN_OTHER_TABLES.includes(label));
    const { title, columns, rows, caption } = repeated.reduce(withoutColumn, whole);
    const line = (cells: string[]): string => `    ${cells.map(asText).join(' & ')} \\\\`;
    const words = [about, title, caption].flatMap((text) => (text ? asText(withFullStop(text)) : []));
    return [
      '\\begin{table}',
      '  \\centering\\footnotesize\\setlength{\\tabcolsep}{3pt}',
      ...(words.length > 0 ? [`  \\caption{${words.join(' ')}}\\smallskip`] : []),
      `  \\begin{tabular}{${columns.map(({ align }) => align[0]).join('')}}`,
      '    \\toprule',
      line(columns.map(({ label }) => label)),
      '    \\midrule',
      ...rows.map(line),
      '    \\bottomrule',
      '  \\end{tabular}',
      '\\end{table}',
    ].join('\n');
  },
};

/** Those that a backslash does not make text, or that LaTeX's default font would draw as another character. */
const SPELLED: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '"': '\\texttt{"}',
  µ: '\\textmu{}',
  '–': '--',
};

/** In braces, `[` and `*` cannot be taken for an argument of the `\\` before them, and `--` stays two hyphens. */
function asText(text: string): string {
  return printable(text).replace(/([{}$&#_%])|([[*]|-(?=-)|'(?='))|[\\^~<>|`"µ–]/g, (character, escaped, braced) =>
    escaped ? `\\${character}` : braced ? `{${character}}` : SPELLED[character],
  );
}
