class Solution {
    public int minJumps(int[] arr) {
        Map<Integer, List<Integer>> groups = new HashMap<>(); // @init
        for (int i = 0; i < arr.length; i++)
            groups.computeIfAbsent(arr[i], v -> new ArrayList<>()).add(i); // @group
        boolean[] seen = new boolean[arr.length];
        seen[0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (true) {
            int i = queue.peek()[0], jumps = queue.remove()[1]; // @take
            if (i == arr.length - 1) return jumps; // @done
            seen[i] = true; // @fault
            List<Integer> targets = new ArrayList<>(List.of(i - 1, i + 1));
            targets.addAll(groups.get(arr[i]));
            for (int j : targets) { // @targets
                if (j >= 0 && !seen[j]) { // @test
                    queue.add(new int[] {j, jumps + 1}); // @mark
                }
            }
            groups.get(arr[i]).clear(); // @empty
        }
    }
}
