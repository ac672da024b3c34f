class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        def go(i):  # @init
            if i < 0 or i >= len(arr):
                return False  # @outside
            if arr[i] == 0:
                return True  # @found
            return go(i - arr[i]) or go(i + arr[i])  # @call @fault

        return go(start)  # @done
