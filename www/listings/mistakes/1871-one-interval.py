class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        n = len(s)
        farthest = 0  # @init
        for i in range(1, n):
            if s[i] == "0" and minJump <= i <= farthest + maxJump:  # @fault
                farthest = i
        return farthest == n - 1  # @done
