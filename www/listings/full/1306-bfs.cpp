class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        int n = arr.size();
        vector<bool> seen(n);
        seen[start] = true;
        deque<int> queue = {start}; // @init
        while (!queue.empty()) {
            int i = queue.front(); // @take
            queue.pop_front();
            if (arr[i] == 0) return true; // @done
            for (int j : {i - arr[i], i + arr[i]}) { // @targets
                if (j >= 0 && j < n && !seen[j]) { // @test
                    seen[j] = true; // @mark
                    queue.push_back(j);
                }
            }
        }
        return false; // @fail
    }
};
