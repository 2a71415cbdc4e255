// The message for a text that no format reads.
import { UsageError } from '../core/errors.js';
import type { SetOptions } from '../core/option.js';
import { Misfit, type Text } from '../core/reader.js';
import { printable, sentences, withFullStop } from '../text/words.js';
import { lacksOption, type Shortlist } from './candidates.js';
import { faultOfJson, opensWithKey } from './json.js';
import { TOO_LONG, type Trial } from './trial.js';

export function refusalFor({ line, message }: Misfit, { label }: Text): UsageError {
  return new UsageError(printable(`${label}${line ? `:${line}` : ''}: ${withFullStop(message)}`));
}

/** It quotes the format that got furthest, and advises only those that read all of the text, though without proof. */
export function refusalOfAll(
  trials: Trial[],
  { candidates, by, asked }: Shortlist,
  text: Text,
  options: SetOptions,
): UsageError {
  const misfits = trials.flatMap(({ misfit }) => misfit ?? []);
  const sure = misfits.find((misfit) => misfit.isFinal || misfit === TOO_LONG || candidates.length === 1);
  if (sure) return refusalFor(sure, text);
  // Had it been valid JSON, that would have been its signature.
  if (by === 'default' && opensWithKey(text)) return refusalFor(new Misfit(undefined, faultOfJson(text)), text);

  const whole = trials.filter(({ fits, damage }) => fits && damage === 0);
  const lacking = whole.find(({ format }) => lacksOption(format, options));
  const flags = whole.flatMap(({ format }) =>
    lacksOption(format, options) ? [] : `--as ${format.name} for ${format.about}`,
  );
  const [furthest] = misfits.reverse().sort((one, other) => (other.line ?? 0) - (one.line ?? 0));
  // Any text fails as a plain form within two lines, and as JSON of a problem with no line to blame. So unless the
  // user has named a format or a problem, only a later failure is worth quoting.
  const least = asked.length > 0 ? Math.min(1, flags.length) : { name: 0, signature: 1, default: 3 }[by];
  const cause = furthest && (furthest.line ?? 0) >= least && refusalFor(furthest, text).message;
  const nouns = new Set((asked.length > 0 ? asked : trials.map(({ problem }) => problem)).map(({ noun }) => noun));
  const how = flags.length > 0 ? 'that is beyond doubt' : 'in any format that is read';
  return new UsageError(
    sentences(
      cause || `${text.label} holds no ${[...nouns].join(' or ')} ${how}.`,
      flags.length > 0 && `${cause ? 'If it has another format, say which' : 'Say what it is'}: ${flags.join('; ')}.`,
      !cause && lacking && `If it is a ${lacking.problem.noun}, give --${lacking.format.needs?.option}.`,
    ),
  );
}
