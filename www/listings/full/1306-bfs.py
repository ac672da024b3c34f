from collections import deque


class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        queue, seen = deque([start]), {start}  # @init
        while queue:
            i = queue.popleft()  # @take
            if arr[i] == 0:
                return True  # @done
            for j in (i - arr[i], i + arr[i]):  # @targets
                if 0 <= j < len(arr) and j not in seen:  # @test
                    seen.add(j)  # @mark
                    queue.append(j)
        return False  # @fail
