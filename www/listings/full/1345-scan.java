class Solution {
    public int minJumps(int[] arr) {
        int[] jumps = new int[arr.length];
        Arrays.fill(jumps, 1, arr.length, -1);
        Queue<Integer> queue = new ArrayDeque<>(List.of(0)); // @init
        while (true) {
            int i = queue.remove(); // @take
            if (i == arr.length - 1) return jumps[i]; // @done
            for (int j = 0; j < arr.length; j++) { // @targets
                if ((Math.abs(i - j) == 1 || arr[j] == arr[i]) && jumps[j] == -1) { // @test
                    jumps[j] = jumps[i] + 1; // @mark
                    queue.add(j);
                }
            }
        }
    }
}
