class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> groups;
        for (int i = 0; i < n; i++)
            groups[arr[i]].push_back(i);
        vector<pair<int, int>> queue = {{0, 0}};
        vector<bool> seen(n);
        seen[0] = true;
        for (int head = 0; ; head++) {
            auto [i, jumps] = queue[head];
            if (i == n - 1) return jumps;
            vector<int> targets = groups[arr[i]];
            targets.insert(targets.begin(), {i - 1, i + 1});
            for (int j : targets) {
                if (j >= 0 && !seen[j]) {
                    seen[j] = true;
                    queue.push_back({j, jumps + 1});
                }
            }
            groups[arr[i]].clear();
        }
    }
};
