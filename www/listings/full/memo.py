class Solution:
    def jump(self, nums: list[int]) -> int:
        n, INF = len(nums), float("inf")
        memo = {}  # @init

        def go(i):  # @call
            if i == n - 1:
                return 0  # @base
            if i in memo:
                return memo[i]  # @hit
            best = INF
            for j in range(i + 1, min(i + nums[i] + 1, n)):  # @targets
                best = min(best, 1 + go(j))  # @relax
            memo[i] = best  # @store
            return best

        jumps = go(0)
        return -1 if jumps == INF else jumps  # @done
