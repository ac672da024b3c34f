class Solution:
    def videoStitching(self, clips: list[list[int]], time: int) -> int:
        reach = [0] * (time + 1)  # @init
        for k in range(len(clips)):  # @each
            start, end = clips[k]  # @span
            if start < time:  # @useful
                reach[start] = max(reach[start], end - start)  # @fold
        first = 0
        while first < time and reach[first] == 0:  # @fault
            first += 1
        count, currentEnd, farthest = 0, first, first
        for i in range(first, time):  # @points
            farthest = max(farthest, i + reach[i])  # @stretch
            if i == currentEnd:  # @edge
                if farthest == i:
                    return -1  # @fail
                count += 1  # @close
                currentEnd = farthest  # @advance
        return count  # @done
