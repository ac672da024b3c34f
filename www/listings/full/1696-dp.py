class Solution:
    def maxResult(self, nums: list[int], k: int) -> int:
        n = len(nums)
        dp = [nums[0]] + [float("-inf")] * (n - 1)  # @init
        for i in range(1, n):  # @rows
            for j in range(max(0, i - k), i):  # @pairs
                dp[i] = max(dp[i], dp[j] + nums[i])  # @relax
        return dp[n - 1]  # @done
