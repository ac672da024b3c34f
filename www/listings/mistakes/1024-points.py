class Solution:
    def videoStitching(self, clips: list[list[int]], time: int) -> int:
        reach = [0] * (time + 1)  # @init
        for k in range(len(clips)):  # @each
            start, end = clips[k]  # @span
            if start <= time:  # @useful
                reach[start] = max(reach[start], end - start + 1)  # @fold @fault
        count = currentEnd = farthest = 0
        for i in range(time + 1):  # @points
            farthest = max(farthest, i + reach[i])  # @stretch
            if i == currentEnd:  # @edge
                if farthest == i:
                    return -1  # @fail
                count += 1  # @close
                currentEnd = farthest  # @advance
        return count  # @done
