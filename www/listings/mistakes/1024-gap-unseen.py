class Solution:
    def videoStitching(self, clips: list[list[int]], time: int) -> int:
        reach = [0] * (time + 1)  # @init
        for k in range(len(clips)):  # @each
            start, end = clips[k]  # @span
            if start < time:  # @useful
                reach[start] = max(reach[start], end - start)  # @fold
        count = currentEnd = farthest = 0
        for i in range(time):  # @points
            farthest = max(farthest, i + reach[i])  # @stretch
            if i == currentEnd:  # @edge @fault
                count += 1  # @close
                currentEnd = farthest  # @advance
        return count if farthest >= time else -1  # @done
