class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        vector<bool> seen(arr.size());
        return go(arr, seen, start); // @done
    }

    bool go(vector<int>& arr, vector<bool>& seen, int i) { // @init
        if (i < 0 || i >= (int) arr.size()) return false; // @outside
        if (seen[i]) return false; // @guard
        if (arr[i] == 0) return true; // @found
        seen[i] = true; // @mark
        return go(arr, seen, i - arr[i]) || go(arr, seen, i + arr[i]); // @call
    }
};
