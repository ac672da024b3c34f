class Solution:
    def canJump(self, nums: list[int]) -> bool:
        n = len(nums)
        i = 0
        longest = 0
        while i < n - 1:
            longest = max(longest, i + nums[i])
            if longest == i:
                return False
            i += 1
        return True
