class Solution:
    def jump(self, nums: list[int]) -> int:
        n = len(nums)
        i = jumps = 0  # @init
        while i < n - 1:
            if nums[i] == 0:  # @test
                return -1  # @fail
            i += nums[i]  # @fault
            jumps += 1  # @count
        return jumps  # @done
