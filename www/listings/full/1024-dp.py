class Solution:
    def videoStitching(self, clips: list[list[int]], time: int) -> int:
        INF = len(clips) + 1
        dp = [0] + [INF] * time  # @init
        for i in range(1, time + 1):  # @rows
            for k in range(len(clips)):  # @each
                start, end = clips[k]
                if start < i <= end:  # @test
                    dp[i] = min(dp[i], dp[start] + 1)  # @relax
        return dp[time] if dp[time] < INF else -1  # @done
