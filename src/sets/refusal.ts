// The message for a text that no format reads.
import { UsageError } from '../core/errors.js';
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import type { Misfit, Text } from '../core/reader.js';
import { printable, sentences, withFullStop } from '../text/words.js';
import { lacksOption, TOO_LONG, type Trial } from './trial.js';

export function refusalFor({ line, message }: Misfit, { label }: Text): UsageError {
  return new UsageError(printable(`${label}${line ? `:${line}` : ''}: ${withFullStop(message)}`));
}

/** It quotes the format that got furthest, if that is to line `least`, and advises those that read all without proof. */
export function refusalOfAll(
  trials: Trial[],
  text: Text,
  options: SetOptions,
  least: number,
  asked: Problem[],
): UsageError {
  const misfits = trials.flatMap(({ misfit }) => misfit ?? []);
  if (misfits.includes(TOO_LONG)) return refusalFor(TOO_LONG, text);
  const furthest = misfits.reverse().sort((one, other) => (other.line ?? 0) - (one.line ?? 0))[0];

  const whole = trials.filter(({ fits, damage }) => fits && damage === 0);
  const lacking = whole.find(({ format }) => lacksOption(format, options));
  const flags = whole
    .filter(({ format }) => !lacksOption(format, options))
    .map(({ format }) => `--as ${format.name} for ${format.about}`);
  const cause =
    furthest && (furthest.line ?? 0) >= Math.max(least, Number(flags.length > 0)) && refusalFor(furthest, text).message;
  const problems = asked.length > 0 ? asked : trials.map(({ problem }) => problem);
  const nouns = [...new Set(problems.map(({ noun }) => noun))].join(' or ');
  const none = `${text.label} holds no ${nouns} ${flags.length > 0 ? 'that is beyond doubt' : 'in any format that is read'}.`;
  return new UsageError(
    sentences(
      cause || none,
      flags.length > 0 && `${cause ? 'If it has another format, say which' : 'Say what it is'}: ${flags.join('; ')}.`,
      !cause && lacking && `If it is a ${lacking.problem.noun}, give --${lacking.format.needs?.option}.`,
    ),
  );
}
