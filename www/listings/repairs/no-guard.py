class Solution:
    def canJump(self, nums: list[int]) -> bool:
        n = len(nums)
        longest = 0
        for i in range(n - 1):
            if longest < i:
                return False
            longest = max(longest, i + nums[i])
        return longest >= n - 1
