from collections import deque


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        queue, farthest = deque([0]), 0  # @init
        while queue:
            i = queue.popleft()  # @take
            if i == len(s) - 1:
                return True  # @done
            first = max(i + minJump, farthest)  # @fault
            for j in range(first, min(i + maxJump + 1, len(s))):  # @targets
                if s[j] == "0":  # @test
                    queue.append(j)  # @add
                farthest = j  # @advance
        return False  # @fail
