from heapq import heappop, heappush


class Solution:
    def maxResult(self, nums: list[int], k: int) -> int:
        dp = [nums[0]] + [0] * (len(nums) - 1)
        heap = [(-dp[0], 0)]  # @init
        for i in range(1, len(nums)):  # @rows
            while heap[0][1] < i - k:
                heappop(heap)  # @expire
            dp[i] = dp[heap[0][1]] + nums[i]  # @fill
            heappush(heap, (-dp[i], i))  # @join
        return dp[-1]  # @done
