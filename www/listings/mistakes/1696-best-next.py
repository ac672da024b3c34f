class Solution:
    def maxResult(self, nums: list[int], k: int) -> int:
        n = len(nums)
        i, score = 0, nums[0]  # @init
        while i < n - 1:
            best = i + 1
            for j in range(i + 1, min(i + k + 1, n)):
                if nums[j] > nums[best]:  # @fault
                    best = j
            i = best  # @hop
            score += nums[i]  # @add
        return score  # @done
