from collections import deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        last = {}  # @init
        for i, value in enumerate(arr):
            last[value] = i  # @group
        jumps = [0] + [-1] * (len(arr) - 1)
        queue = deque([0])
        while True:
            i = queue.popleft()  # @take
            if i == len(arr) - 1:
                return jumps[i]  # @done
            for j in [i - 1, i + 1, last[arr[i]]]:  # @targets @fault
                if j >= 0 and jumps[j] == -1:  # @test
                    jumps[j] = jumps[i] + 1  # @mark
                    queue.append(j)
