class Solution:
    def jump(self, nums: list[int]) -> int:
        n = len(nums)
        jumps = farthest = 0
        end = 0
        for i in range(n):
            if end >= n - 1:
                break
            if i + nums[i] > farthest:
                farthest = i + nums[i]
            if i == end:
                jumps += 1
                end = farthest
        return jumps
