class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        if last == 0:
            return 0  # @single
        i = jumps = 0  # @init
        while i + nums[i] < last:
            best = i
            for j in range(i + 1, i + nums[i] + 1):  # @loop
                if j + nums[j] > best + nums[best]:  # @compare
                    best = j
            if best == i:
                return -1  # @fail
            i = best  # @hop
            jumps += 1  # @count
        return jumps + 1  # @done
