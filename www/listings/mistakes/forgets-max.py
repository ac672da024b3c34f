class Solution:
    def jump(self, nums: list[int]) -> int:
        n = len(nums)
        jumps = currentEnd = farthest = 0  # @init
        for i in range(n - 1):
            farthest = i + nums[i]  # @fault
            if i == currentEnd:
                jumps += 1  # @count
                currentEnd = farthest
        return jumps  # @done
