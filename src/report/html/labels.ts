// Solvers' names, short enough for a chart's margin and still all different.
import { printable, shorten } from '../../text/words.js';

const LONGEST = 16;
/** Of a shared beginning, this much is kept where it ends in the middle of a word, as `student` does in `student17`. */
const CONTEXT = 8;

export function labelsOf(names: string[]): Map<string, string> {
  const distinct = [...new Set(names)];
  const labels = distinguish(distinct.map(printable).map(withValuesOnly));
  return new Map(
    distinct.map((name, index) => {
      const label = labels[index];
      const isShared = labels.indexOf(label) !== labels.lastIndexOf(label);
      return [name, isShared ? `${shorten(label, LONGEST - 4)} #${index + 1}` : label];
    }),
  );
}

/** `mine[k=2][order=up]` is `mine[2,up]`. */
function withValuesOnly(name: string): string {
  return name.replace(/(\[\w+=[^[\]]*\]){2,}/, (setting) => setting.replace(/\[\w+=/g, '[').replaceAll('][', ','));
}

/** Long names that begin alike lose that beginning, for as long as that leaves them long and alike. */
function distinguish(texts: string[]): string[] {
  const labels = texts.map((text) => shorten(text, LONGEST));
  const opening = (text: string): string => text.slice(0, CONTEXT + 2);
  for (const start of new Set(texts.map(opening))) {
    const alike = [...texts.keys()].filter((index) => opening(texts[index]) === start);
    const group = alike.map((index) => texts[index]);
    if (new Set(group).size < 2 || group.every(({ length }) => length <= LONGEST)) continue;
    const cut = cutOf(group);
    if (cut < 2) continue;
    distinguish(withoutFileName(group).map((text) => `…${text.slice(cut)}`)).forEach((label, at) => {
      labels[alike[at]] = label;
    });
  }
  return labels;
}

/** Without the name of their file, where they are paths to files of one name. */
function withoutFileName(texts: string[]): string[] {
  const [ending = ''] = /[/\\][^/\\]*$/.exec(texts[0]) ?? [];
  return ending && texts.every((text) => text.endsWith(ending))
    ? texts.map((text) => text.slice(0, -ending.length))
    : texts;
}

/** Where the word starts in which the texts begin to differ. */
function cutOf([first, ...others]: string[]): number {
  let shared = 0;
  while (shared < first.length && others.every((other) => other[shared] === first[shared])) shared++;
  const word = first.slice(0, shared).search(/[\p{L}\p{N}=]*$/u);
  return Math.max(word, shared - CONTEXT);
}
