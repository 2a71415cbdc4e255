/** A group is compared score by score. For so few, that is quicker than any bookkeeping. */
const GROUP = 128;

interface Groups {
  /** For each group, the index of its highest score. */
  winners: Int32Array;
  /** Among those scores. */
  nextRound: Tournament;
  /** The groups that have changed since the last question, as a list and as a flag for each. */
  changed: number[];
  hasChanged: Uint8Array;
}

/**
 * Finds the highest of many scores, few of which change between two questions. The highest of each group goes on to the
 * next round, which is a tournament too. Only a group in which a score has changed is looked through again.
 */
export class Tournament {
  /** Absent where there is only one group. */
  private readonly groups: Groups | undefined;

  constructor(private readonly scores: Int32Array) {
    const count = Math.ceil(scores.length / GROUP);
    if (count <= 1) return;
    const [winners, nextRound] = [new Int32Array(count), new Tournament(new Int32Array(count))];
    this.groups = { winners, nextRound, changed: [], hasChanged: new Uint8Array(count) };
    markAll(this.groups);
  }

  /** To be called with the scores that may have changed. */
  noteChanges(index: number, others: number[] = []): void {
    const { groups } = this;
    if (groups === undefined) return;
    // So many would reach most of the groups anyway.
    if (others.length >= groups.winners.length) markAll(groups);
    else for (const other of others) mark(groups, Math.floor(other / GROUP));
    mark(groups, Math.floor(index / GROUP));
  }

  /** The index of the first of the highest scores. */
  winner(): number {
    const { scores, groups } = this;
    if (groups === undefined) return firstHighest(scores, 0, scores.length);
    const { winners, nextRound, changed, hasChanged } = groups;
    while (changed.length > 0) {
      const group = changed.pop() as number;
      hasChanged[group] = 0;
      winners[group] = firstHighest(scores, group * GROUP, Math.min((group + 1) * GROUP, scores.length));
      nextRound.scores[group] = scores[winners[group]];
      nextRound.noteChanges(group);
    }
    return winners[nextRound.winner()];
  }
}

function mark({ changed, hasChanged }: Groups, group: number): void {
  if (hasChanged[group] === 0) changed.push(group);
  hasChanged[group] = 1;
}

function markAll(groups: Groups): void {
  for (let group = 0; group < groups.winners.length; group++) mark(groups, group);
}

function firstHighest(scores: Int32Array, from: number, to: number): number {
  let best = from;
  let highest = scores[from];
  for (let index = from + 1; index < to; index++) {
    if (scores[index] <= highest) continue;
    best = index;
    highest = scores[index];
  }
  return best;
}
