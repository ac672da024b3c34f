from collections import deque


class Solution:
    def maxResult(self, nums: list[int], k: int) -> int:
        dp = [nums[0]] + [0] * (len(nums) - 1)
        window = deque([0])  # @init
        for i in range(1, len(nums)):  # @rows
            if window[0] < i - k:
                window.popleft()  # @expire
            dp[i] = dp[window[0]] + nums[i]  # @fill
            while window and dp[window[-1]] <= dp[i]:  # @worse
                window.pop()  # @evict
            window.append(i)  # @join
        return dp[window[0]]  # @done @fault
