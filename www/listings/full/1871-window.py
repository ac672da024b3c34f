class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        n = len(s)
        reached = [True] + [False] * (n - 1)
        count = 0  # @init
        for i in range(1, n):  # @rows
            if i >= minJump and reached[i - minJump]:
                count += 1  # @enter
            if i > maxJump and reached[i - maxJump - 1]:
                count -= 1  # @leave
            reached[i] = count > 0 and s[i] == "0"  # @fill
        return reached[n - 1]  # @done
