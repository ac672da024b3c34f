class Solution {
    public boolean canReach(int[] arr, int start) {
        boolean[] seen = new boolean[arr.length];
        return go(arr, seen, start); // @done
    }

    boolean go(int[] arr, boolean[] seen, int i) { // @init
        if (i < 0 || i >= arr.length) return false; // @outside
        if (seen[i]) return false; // @guard
        if (arr[i] == 0) return true; // @found
        seen[i] = true; // @mark
        return go(arr, seen, i - arr[i]) || go(arr, seen, i + arr[i]); // @call
    }
}
