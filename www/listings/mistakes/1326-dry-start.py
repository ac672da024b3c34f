class Solution:
    def minTaps(self, n: int, ranges: list[int]) -> int:
        reach = [0] * (n + 1)  # @init
        for k in range(n + 1):  # @each
            start, end = max(0, k - ranges[k]), k + ranges[k]  # @span
            if start < n:  # @useful
                reach[start] = max(reach[start], end - start)  # @fold
        first = 0
        while first < n and reach[first] == 0:  # @fault
            first += 1
        count, currentEnd, farthest = 0, first, first
        for i in range(first, n):  # @points
            farthest = max(farthest, i + reach[i])  # @stretch
            if i == currentEnd:  # @edge
                if farthest == i:
                    return -1  # @fail
                count += 1  # @close
                currentEnd = farthest  # @advance
        return count  # @done
