// What a set shows about the single ideas, where the figures are sure of it.
import { verdictWord } from '../../analysis/comparison.js';
import type { Figures, GroupSummary, SetSummary } from '../../analysis/summary.js';
import { formatFactor } from '../../text/words.js';
import { soundIn } from '../by-solver.js';
import { begunGroups, featuredGroup, isLesson } from '../groups.js';
import { nodesPhrase } from './wording.js';

/** A variant against its parent. */
export type Idea = NonNullable<Figures['parent']> & {
  variant: string;
  /** In speed, or in nodes where nothing was timed. */
  gain: number;
};

function ideasOf(set: SetSummary, group: GroupSummary): Idea[] {
  return soundIn(set, group).flatMap(({ solver, figures }) => {
    const gain = group.rounds > 0 ? figures?.parent?.speedup?.value : figures?.parent?.nodeRatio;
    return figures?.parent && gain ? [{ ...figures.parent, variant: solver.name, gain }] : [];
  });
}

/** The ideas that surely pay, the best first. None, unless there are several ideas to set against each other. */
export function payingIdeas(set: SetSummary, group: GroupSummary): Idea[] {
  const ideas = ideasOf(set, group);
  const pays = (idea: Idea): boolean => (group.rounds > 0 ? verdictWord(idea) === 'faster' : idea.gain > 1);
  return ideas.length > 1 ? ideas.filter(pays).sort((a, b) => b.gain - a.gain) : [];
}

export function lessonsOf(set: SetSummary): string[] {
  const groups = begunGroups(set);
  if (groups.length === 0) return [];
  const group = featuredGroup(groups);

  const lessons: string[] = [];
  const [best] = payingIdeas(set, group);
  // A lesson's headline has said it.
  if (best?.speedup && !isLesson(set.plan)) {
    lessons.push(
      `The largest sure gain from one idea is that of ${best.variant}, ${formatFactor(best.gain)} as fast as ${best.name}.`,
    );
  }
  const [dear] = ideasOf(set, group)
    .map((idea) => ({ ...idea, nodeRatio: idea.nodeRatio ?? 1 }))
    .filter((idea) => verdictWord(idea) === 'slower' && idea.nodeRatio > 1)
    .sort((a, b) => b.nodeRatio - a.nodeRatio);
  if (dear) {
    lessons.push(
      `A smaller search need not be a quicker one: ${dear.variant} took ${nodesPhrase(dear.nodeRatio)} than ${dear.name}, but ${formatFactor(1 / dear.gain)} as long.`,
    );
  }
  return lessons;
}
