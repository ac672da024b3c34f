class Solution {
    public int minJumps(int[] arr) {
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < arr.length; i++)
            groups.computeIfAbsent(arr[i], v -> new ArrayList<>()).add(i);
        boolean[] seen = new boolean[arr.length];
        seen[0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (true) {
            int i = queue.peek()[0], jumps = queue.remove()[1];
            if (i == arr.length - 1) return jumps;
            List<Integer> targets = new ArrayList<>(List.of(i - 1, i + 1));
            targets.addAll(groups.get(arr[i]));
            for (int j : targets) {
                if (j >= 0 && !seen[j]) {
                    seen[j] = true;
                    queue.add(new int[] {j, jumps + 1});
                }
            }
            groups.get(arr[i]).clear();
        }
    }
}
