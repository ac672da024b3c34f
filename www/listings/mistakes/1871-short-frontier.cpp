class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size(), farthest = 0;
        deque<int> queue = {0}; // @init
        while (!queue.empty()) {
            int i = queue.front(); // @take
            queue.pop_front();
            if (i == n - 1) return true; // @done
            int first = max(i + minJump, farthest); // @fault
            for (int j = first; j <= i + maxJump && j < n; j++) { // @targets
                if (s[j] == '0') // @test
                    queue.push_back(j); // @add
                farthest = j; // @advance
            }
        }
        return false; // @fail
    }
};
