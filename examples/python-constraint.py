"""N-Queens by the library python-constraint, stated as the solvers csp and csp-forward get it.

It reads N from each line of its input, and answers with a line. Only the search is timed, not the stating.
"""

import itertools
import os
import sys
import time

from constraint import Problem


def queens(n):
    problem = Problem()
    problem.addVariables(range(n), range(1, n + 1))
    for upper, lower in itertools.combinations(range(n), 2):
        problem.addConstraint(lambda a, b, gap=lower - upper: a != b and abs(a - b) != gap, (upper, lower))
    return problem


def main():
    max_solutions = int(os.environ.get("BENCH_MAX_SOLUTIONS", "1")) or None  # 0 means all.
    for line in sys.stdin:
        n = int(line)
        problem = queens(n)
        start = time.perf_counter_ns()
        solutions = list(itertools.islice(problem.getSolutionIter(), max_solutions))
        elapsed = time.perf_counter_ns() - start
        columns = ",".join(str(solutions[0][row]) for row in range(n)) if solutions else ""
        print(f"{columns} count={len(solutions)} ns={elapsed}".lstrip(), flush=True)


if __name__ == "__main__":
    main()
