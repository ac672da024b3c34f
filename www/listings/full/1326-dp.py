class Solution:
    def minTaps(self, n: int, ranges: list[int]) -> int:
        INF = n + 2
        dp = [0] + [INF] * n  # @init
        for k in range(n + 1):  # @each
            start, end = max(0, k - ranges[k]), min(n, k + ranges[k])
            for j in range(start + 1, end + 1):  # @points
                dp[j] = min(dp[j], dp[start] + 1)  # @relax
        return dp[n] if dp[n] < INF else -1  # @done
