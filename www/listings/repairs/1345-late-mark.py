from collections import defaultdict, deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        groups = defaultdict(list)
        for i, value in enumerate(arr):
            groups[value].append(i)
        queue, seen = deque([(0, 0)]), {0}
        while True:
            i, jumps = queue.popleft()
            if i == len(arr) - 1:
                return jumps
            for j in [i - 1, i + 1, *groups[arr[i]]]:
                if j >= 0 and j not in seen:
                    seen.add(j)
                    queue.append((j, jumps + 1))
            groups[arr[i]].clear()
