class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<bool> reached(n);
        reached[0] = true;
        int count = 0; // @init
        for (int i = 1; i < n; i++) { // @rows
            if (i >= minJump && reached[i - minJump])
                count++; // @enter
            if (i > maxJump && reached[i - maxJump - 1])
                count--; // @leave
            reached[i] = count > 0 && s[i] == '0'; // @fill
        }
        return reached[n - 1]; // @done
    }
};
