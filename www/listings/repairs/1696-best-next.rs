impl Solution {
    pub fn max_result(nums: Vec<i32>, k: i32) -> i32 {
        let n = nums.len();
        let mut dp = vec![i32::MIN; n];
        dp[0] = nums[0];
        for i in 1..n {
            for j in i.saturating_sub(k as usize)..i {
                dp[i] = dp[i].max(dp[j] + nums[i]);
            }
        }
        dp[n - 1]
    }
}
