class Solution:
    def jump(self, nums: list[int]) -> int:
        n, INF = len(nums), float("inf")
        dp = [0] + [INF] * (n - 1)  # @init
        for i in range(1, n):  # @rows
            for j in range(i):  # @pairs
                if dp[j] != INF and j + nums[j] >= i:  # @test
                    dp[i] = min(dp[i], dp[j] + 1)  # @relax
        return -1 if dp[n - 1] == INF else dp[n - 1]  # @done
