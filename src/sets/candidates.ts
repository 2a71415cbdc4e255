// The formats that a text may have: the one that `--as` names, those whose signs it shows, or else the plain forms.
import { UsageError } from '../core/errors.js';
import { ownValue, type SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import type { Format, Signs, Text } from '../core/reader.js';
import { didYouMean } from '../text/suggest.js';
import { printable } from '../text/words.js';
import { formatsOf } from './line-format.js';
import { lookPastComments } from './text.js';

export interface Candidate {
  problem: Problem;
  format: Format;
}

export interface Shortlist {
  /** In the order in which they are tried. */
  candidates: Candidate[];
  /** `--as` and an extension are names, and need no proof. */
  by: 'name' | 'signature' | 'default';
  /** The problems that an option of their own asks for. */
  asked: Problem[];
}

export async function shortlistFor(text: Text, problems: Problem[], options: SetOptions): Promise<Shortlist> {
  await lookPastComments(text);
  const hasExtension = ({ extensions = [] }: Signs): boolean => extensions.includes(text.extension ?? '');
  for (const format of (await Promise.all(problems.map(formatsOf))).flat()) {
    if ('wayOut' in format && (hasExtension(format) || (await format.hasSignature?.(text)))) {
      throw new UsageError(`${text.label} is ${format.about}, which is not read. ${format.wayOut}.`);
    }
  }

  const all = await candidatesOf(problems, options);
  const asked = all.filter(({ format }) => format.needs && !lacksOption(format, options)).map(({ problem }) => problem);
  const listOf = (by: Shortlist['by'], some: Candidate[]): Shortlist => ({
    by,
    asked,
    candidates: inOrder(some, asked, options),
  });
  if (options.as !== undefined) return listOf('name', all);
  const signed = [];
  for (const candidate of all) if (await candidate.format.hasSignature?.(text)) signed.push(candidate);
  if (signed.length > 0) return listOf('signature', signed);
  const named = all.filter(({ format }) => hasExtension(format));
  if (named.length > 0) return listOf('name', named);
  const plain = all.filter(({ format }) => !format.hasSignature);
  return plain.length > 0 ? listOf('default', plain) : listOf('name', all.slice(0, 1));
}

/** First the problems that an option asks for, and last those that lack their option or the goal. */
function inOrder(candidates: Candidate[], asked: Problem[], { goal }: SetOptions): Candidate[] {
  const first = candidates.filter(({ problem }) => asked.includes(problem));
  const able = candidates.filter(({ problem }) => goal === undefined || problem.goals.includes(goal));
  return [...new Set([...first, ...able.filter(({ format }) => !format.needs), ...able, ...candidates])];
}

export function lacksOption({ needs }: Format, options: SetOptions): boolean {
  return needs !== undefined && ownValue(options, needs.option) === undefined;
}

/** Those that a text could belong to. One without formats of its own takes any line that it can parse, and so only alone. */
export function claimants(problems: Problem[]): Problem[] {
  return problems.filter(({ files }) => files?.formats || problems.length === 1);
}

export async function candidatesOf(problems: Problem[], { as }: SetOptions): Promise<Candidate[]> {
  const ofEach = claimants(problems).map(async (problem) =>
    (await formatsOf(problem)).flatMap((format) => ('wayOut' in format ? [] : { problem, format })),
  );
  const all = (await Promise.all(ofEach)).flat();
  if (as === undefined) return all;
  const named = all.filter(({ format }) => format.name === as);
  if (named.length > 0) return named;
  const names = [...new Set(all.map(({ format }) => format.name))];
  const advice = `${didYouMean(as, names)} The formats are ${names.join(', ')}.`;
  throw new UsageError(`--as: no format is called "${printable(as)}".${advice}`);
}
