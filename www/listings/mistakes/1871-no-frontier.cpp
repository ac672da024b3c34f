class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<bool> seen(n);
        deque<int> queue = {0}; // @init
        while (!queue.empty()) {
            int i = queue.front(); // @take
            queue.pop_front();
            if (i == n - 1) return true; // @done
            int first = i + minJump; // @fault
            for (int j = first; j <= i + maxJump && j < n; j++) { // @targets
                if (s[j] == '0' && !seen[j]) { // @test
                    queue.push_back(j); // @add
                    seen[j] = true;
                }
            }
        }
        return false; // @fail
    }
};
