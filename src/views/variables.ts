// The picture of a problem that has no other: a chip for each value that stands or is ruled out, in the problem's words.
import type { Describe, Picture, Scene } from '../core/view.js';
import { html, resize, setClass, setText } from './dom.js';
import { lookOf } from './mark.js';

const MOST_CHIPS = 400;
/** The chips wrap, so this is enough for any. */
const LEAST_WIDTH = 150;

interface Chip {
  variable: number;
  value: number;
  look: string;
}

function chipsOf(scene: Scene): Chip[] {
  const chips: Chip[] = [];
  for (const [variable, role] of scene.roles.entries()) {
    if (role !== 'empty') chips.push({ variable, value: scene.values[variable], look: lookOf(scene, variable) });
    else {
      for (const [value, isLatest] of scene.pruned?.get(variable) ?? []) {
        chips.push({ variable, value, look: isLatest ? 'just-pruned' : 'ruled-out' });
      }
    }
  }
  // Of too many, those up to the latest.
  const latest = chips.findIndex(({ variable }) => variable === scene.latest);
  return chips.slice(Math.max(0, latest + 1 - MOST_CHIPS)).slice(0, MOST_CHIPS);
}

export function variablesPicture(describe: Describe): Picture {
  const element = html('div', { class: 'chips variables' });
  return {
    element,
    width: LEAST_WIDTH,
    show(scene) {
      const chips = chipsOf(scene);
      const shown = resize(element, chips.length, () => html('span'));
      for (const [at, { variable, value, look }] of chips.entries()) {
        setText(shown[at], describe(variable, value));
        setClass(shown[at], `chip ${look}`);
      }
    },
  };
}
