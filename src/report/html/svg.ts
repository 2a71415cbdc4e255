// Charts are drawn here and not in the browser, so that they need no script: mail previews run none.
import type { Config, TopLevelSpec } from 'vega-lite';
import { FONT_SIZE, INK } from './plots/chart.js';

declare module 'vega' {
  const textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
}

/** With no canvas to measure on, Vega takes every character for 0.8 em, and margins come out half as wide again. */
function textWidth({ fontSize = FONT_SIZE }: { fontSize?: number }, text: unknown): number {
  const ems = (character: string): number => {
    if (/[ .,:fijlrt()-]/.test(character)) return 0.33;
    return /[a-ln-vx-z0-9µ=]/.test(character) ? 0.58 : character < '\u0250' ? 0.85 : 1.1;
  };
  return fontSize * [...String(text ?? '')].reduce((sum, character) => sum + ems(character), 0);
}

const CONFIG: Config = {
  aria: false,
  font: 'Helvetica, Arial, sans-serif',
  view: { stroke: null },
  text: { color: INK, fontSize: FONT_SIZE },
  rule: { color: INK },
  title: { anchor: 'start', color: INK, fontSize: 16, offset: 14, subtitlePadding: 6 },
  axis: {
    domain: false,
    ticks: false,
    gridColor: INK,
    gridOpacity: 0.12,
    labelColor: INK,
    labelFlush: false,
    labelFontSize: FONT_SIZE - 1,
    labelOpacity: 0.75,
    labelPadding: 6,
    titleColor: INK,
    titleFontSize: FONT_SIZE,
    titleFontWeight: 'normal',
    titleOpacity: 0.75,
    titlePadding: 7,
  },
};

/** Vega writes a mark's tip as a label. As a title it shows on hover even without a script, and on a slide. */
function withTitles(svg: string): string {
  return svg.replace(
    /<(path|line) aria-label="([^"]*)"(?: role="[^"]*")?(?: aria-roledescription="[^"]*")?([^>]*)\/>/g,
    '<$1 role="img"$3><title>$2</title></$1>',
  );
}

export async function drawSvg(spec: TopLevelSpec): Promise<string> {
  // Only now, since they are slow to load and many reports have no chart.
  const [{ parse, textMetrics, View }, { compile }] = await Promise.all([import('vega'), import('vega-lite')]);
  textMetrics.width = textWidth;
  const view = new View(parse(compile(spec, { config: CONFIG }).spec), { renderer: 'none' });
  try {
    // XML has no way to write these two characters.
    return withTitles(await view.toSVG()).replace(/[\ufffe\uffff]/g, '\ufffd');
  } finally {
    view.finalize();
  }
}
