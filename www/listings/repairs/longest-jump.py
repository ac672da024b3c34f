class Solution:
    def jump(self, nums: list[int]) -> int:
        n = len(nums)
        i = jumps = 0
        while i < n - 1:
            if nums[i] == 0:
                return -1
            if i + nums[i] >= n - 1:
                i = n - 1
            else:
                best = i + 1
                for j in range(i + 1, i + nums[i] + 1):
                    if j + nums[j] > best + nums[best]:
                        best = j
                i = best
            jumps += 1
        return jumps
