class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        def go(i, steps):  # @init
            if i < 0 or i >= len(arr):
                return False  # @outside
            if steps == len(arr):  # @guard @fault
                return False
            if arr[i] == 0:
                return True  # @found
            return go(i - arr[i], steps + 1) or go(i + arr[i], steps + 1)  # @call

        return go(start, 0)  # @done
