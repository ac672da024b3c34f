class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        n = len(s)
        reached = [True] + [False] * (n - 1)  # @init
        for i in range(n):
            if reached[i]:  # @reached
                for j in range(i + minJump, min(i + maxJump + 1, n)):  # @targets
                    if s[j] == "0":  # @test
                        reached[j] = True  # @mark
        return reached[n - 1]  # @done
