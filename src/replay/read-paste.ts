import { readText } from '../sets/choose-format.js';
import { instancesOf } from '../sets/instances.js';
import { Selection } from '../sets/selection.js';
import { pastedText } from '../sets/text.js';
import { MOST_INSTANCES, type ReadPaste } from './page-data.js';

export const readPaste: ReadPaste = async (problem, content, options, warn) => {
  const text = pastedText(content);
  const selection = new Selection(text.label, { ...options, head: MOST_INSTANCES + 1 }, warn);
  await readText(text, problem, selection, options);
  const kept = selection.finish(problem);
  if (kept.length > MOST_INSTANCES) warn(`The page holds the first ${MOST_INSTANCES}.`);
  return instancesOf(kept.slice(0, MOST_INSTANCES), problem, { source: text.label }, (message) =>
    warn(`${text.label}: ${message}`),
  );
};
