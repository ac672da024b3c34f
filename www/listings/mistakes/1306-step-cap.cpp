class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        return go(arr, start, 0); // @done
    }

    bool go(vector<int>& arr, int i, int steps) { // @init
        if (i < 0 || i >= (int) arr.size()) return false; // @outside
        if (steps == (int) arr.size()) return false; // @guard @fault
        if (arr[i] == 0) return true; // @found
        return go(arr, i - arr[i], steps + 1) // @call
            || go(arr, i + arr[i], steps + 1);
    }
};
