class Solution:
    def maxResult(self, nums: list[int], k: int) -> int:
        n = len(nums)
        dp = [nums[0]] + [float("-inf")] * (n - 1)
        for i in range(1, n):
            for j in range(max(0, i - k), i):
                dp[i] = max(dp[i], dp[j] + nums[i])
        return dp[n - 1]
