from collections import deque


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        queue, seen = deque([0]), {0}  # @init
        while queue:
            i = queue.popleft()  # @take
            if i == len(s) - 1:
                return True  # @done
            first = i + minJump  # @fault
            for j in range(first, min(i + maxJump + 1, len(s))):  # @targets
                if s[j] == "0" and j not in seen:  # @test
                    queue.append(j)  # @add
                    seen.add(j)
        return False  # @fail
