class Solution:
    def canJump(self, nums: list[int]) -> bool:
        n = len(nums)
        longest = 0
        for i in range(n - 1):
            longest = max(longest, i + nums[i])
            if nums[i] == 0 and longest == i:
                return False
        return True
