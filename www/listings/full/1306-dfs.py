class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        seen = set()

        def go(i):  # @init
            if i < 0 or i >= len(arr):
                return False  # @outside
            if i in seen:  # @guard
                return False
            if arr[i] == 0:
                return True  # @found
            seen.add(i)  # @mark
            return go(i - arr[i]) or go(i + arr[i])  # @call

        return go(start)  # @done
