class Solution:
    def jump(self, nums: list[int]) -> int:
        n = len(nums)
        jumps = currentEnd = farthest = 0
        for i in range(n - 1):
            farthest = max(farthest, i + nums[i])
            if i == currentEnd:
                jumps += 1
                currentEnd = farthest
        return jumps
