from collections import defaultdict, deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        groups = defaultdict(list)  # @init
        for i, value in enumerate(arr):
            groups[value].append(i)  # @group
        queue, seen = deque([(0, 0)]), {0}
        while True:
            i, jumps = queue.popleft()  # @take
            if i == len(arr) - 1:
                return jumps  # @done
            seen.add(i)  # @fault
            for j in [i - 1, i + 1, *groups[arr[i]]]:  # @targets
                if j >= 0 and j not in seen:  # @test
                    queue.append((j, jumps + 1))  # @mark
            groups[arr[i]].clear()  # @empty
