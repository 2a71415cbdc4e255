// esbuild writes each top-level `const` of a bundle as `var`. V8 builds a constant into the machine code but must load
// a variable, so a solver with its tables at the top of its file would run up to 2.6 times slower than under Node.
import { SourceMap, type SourceMapPayload } from 'node:module';

const DECLARATION = /^(\s*)var(?= (?:[^\s,;]+ =|[[{]))/;
/** A `const enum` compiles to a variable that reads itself before it is set. */
const WAS_CONST = /^(?:export\s+)?const\b(?!\s+enum\b)/;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** Turns `var` back into `const` wherever the bundle's source map points to one. Lines keep their numbers. */
export function restoreConst(bundle: string, payload: SourceMapPayload): string {
  const map = new SourceMap(payload);
  const sources = new Map(payload.sources.map((name, index) => [name, payload.sourcesContent[index]?.split(LINE_END)]));

  const wasConst = (line: number, column: number): boolean => {
    const entry = map.findEntry(line, column);
    if (!('originalLine' in entry) || entry.generatedLine !== line) return false;
    return WAS_CONST.test(sources.get(entry.originalSource)?.[entry.originalLine]?.slice(entry.originalColumn) ?? '');
  };

  return bundle
    .split('\n')
    .map((text, line) =>
      text.replace(DECLARATION, (all, indent) => (wasConst(line, indent.length) ? `${indent}const` : all)),
    )
    .join('\n');
}
