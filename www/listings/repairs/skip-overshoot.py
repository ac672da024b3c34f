class Solution:
    def canJump(self, nums: list[int]) -> bool:
        n = len(nums)
        longest = 0
        for i in range(n):
            if longest < i:
                return False
            longest = max(longest, i + nums[i])
        return True
