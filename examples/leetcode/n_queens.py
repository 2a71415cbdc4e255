# A solution in the form that LeetCode's "N-Queens" asks for, with a demo. It knows nothing of the harness.
from typing import List


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards, queens = [], []

        def is_safe(column):
            return all(abs(other - column) not in (0, len(queens) - row) for row, other in enumerate(queens))

        def search():
            if len(queens) == n:
                boards.append(["." * column + "Q" + "." * (n - column - 1) for column in queens])
                return
            for column in range(n):
                if is_safe(column):
                    queens.append(column)
                    search()
                    queens.pop()

        search()
        return boards


for board in Solution().solveNQueens(4):
    print("\n".join(board), end="\n\n")
