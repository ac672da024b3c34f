use std::collections::VecDeque;

impl Solution {
    pub fn max_result(nums: Vec<i32>, k: i32) -> i32 {
        let mut dp = vec![nums[0]; nums.len()];
        let mut window = VecDeque::from([0]); // @init
        for i in 1..nums.len() { // @rows
            if i - window[0] > k as usize {
                window.pop_front(); // @expire
            }
            dp[i] = dp[window[0]] + nums[i]; // @fill
            window.push_back(i); // @join @fault
        }
        dp[nums.len() - 1] // @done
    }
}
