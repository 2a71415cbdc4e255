// Exam lists: the vertices on a line, such as one student's courses, must all differ. `NAME:` may come before them.
import { Misfit } from '../../../core/reader.js';
import { graphFormat } from './parts/graph-format.js';
import { quoted } from './parts/lines.js';
import { isVertexNumber, Listing } from './parts/listing.js';
import { markedListsOf, markOf } from './parts/marked-lists.js';
import { rowsOf } from './parts/rows.js';
import { sheetOf, warnOfTitles } from './parts/sheet.js';

export const groups = graphFormat({
  name: 'groups',
  about: "exam lists (one student's courses on each line)",
  extensions: ['.stu'],
  isOnRequest: true,

  async read(source) {
    const sheet = await sheetOf(source);
    const mark = markOf(sheet.opening);
    const lines = mark
      ? markedListsOf([...sheet.body()], mark).map(({ line, neighbours }) => ({ line, members: neighbours }))
      : Array.from(rowsOf(sheet.body()), (row) => {
          const members = row.fields.filter(Boolean);
          if (new Set(members).size < members.length) throw new Misfit(row.line, `${quoted(row)} has a vertex twice`);
          return { line: row.line, members };
        });
    const listing = new Listing(lines[0].members.every(isVertexNumber));
    // Many students share a pair of courses, which must not count towards the limit of edges again and again.
    const joined = new Map<number, Set<number>>();
    for (const { line, members } of lines) {
      const ends = members.map((member) => listing.vertex(member, line));
      for (const [at, end] of ends.entries()) {
        const known = joined.get(end) ?? new Set();
        joined.set(end, known);
        for (const [before, other] of ends.slice(0, at).entries()) {
          if (!known.has(other) && !joined.get(other)?.has(end)) listing.edge(members[before], members[at], line);
          known.add(other);
        }
      }
    }
    warnOfTitles(sheet.titles, source.warn);
    if (mark) source.warn('the name that opens each line is no vertex, and is ignored.');
    return { fit: 'unproved', listing, sizes: sheet.sizes };
  },
});
