// Exam lists: the vertices on a line, such as one student's courses, must all differ. `NAME:` may come before them.
import { MAX_VERTICES } from '../graph.js';
import { graphFormat } from './parts/graph-format.js';
import { listsOf, markOf } from './parts/list-lines.js';
import { Listing } from './parts/listing.js';
import { sheetOf, warnOfTitles } from './parts/sheet.js';

export const groups = graphFormat({
  name: 'groups',
  about: "exam lists (one student's courses on each line)",
  extensions: ['.stu'],

  read(source) {
    const sheet = sheetOf(source);
    const mark = markOf(sheet.opening);
    const listing = new Listing();
    // Many students share a pair of courses, which must not count towards the limit of edges again and again.
    const joined = new Set<number>();
    for (const { line, vertex, neighbours } of listsOf([...sheet.body()], mark)) {
      const ends = [...new Set(mark ? neighbours : [vertex, ...neighbours])].map((name) => listing.vertex(name, line));
      for (const one of ends) {
        for (const other of ends.filter((other) => other > one && !joined.has(one * MAX_VERTICES + other))) {
          joined.add(one * MAX_VERTICES + other);
          listing.edge(listing.names[one], listing.names[other], line);
        }
      }
    }
    warnOfTitles(sheet.titles, source.warn);
    if (mark) source.warn('the name that opens each line is no vertex, and is ignored.');
    // Any lines of words have this form.
    return { listing, sizes: sheet.sizes, isDoubtful: true };
  },
});
