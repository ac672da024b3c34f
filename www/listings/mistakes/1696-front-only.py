from collections import deque


class Solution:
    def maxResult(self, nums: list[int], k: int) -> int:
        dp = [nums[0]] + [0] * (len(nums) - 1)
        window = deque([0])  # @init
        for i in range(1, len(nums)):  # @rows
            if window[0] < i - k:
                window.popleft()  # @expire
            dp[i] = dp[window[0]] + nums[i]  # @fill
            window.append(i)  # @join @fault
        return dp[-1]  # @done
