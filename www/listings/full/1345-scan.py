from collections import deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        jumps = [0] + [-1] * (len(arr) - 1)
        queue = deque([0])  # @init
        while True:
            i = queue.popleft()  # @take
            if i == len(arr) - 1:
                return jumps[i]  # @done
            for j in range(len(arr)):  # @targets
                if (abs(i - j) == 1 or arr[j] == arr[i]) and jumps[j] == -1:  # @test
                    jumps[j] = jumps[i] + 1  # @mark
                    queue.append(j)
