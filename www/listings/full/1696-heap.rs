use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn max_result(nums: Vec<i32>, k: i32) -> i32 {
        let mut dp = vec![nums[0]; nums.len()];
        let mut heap = BinaryHeap::from([(dp[0], Reverse(0))]); // @init
        for i in 1..nums.len() { // @rows
            while heap.peek().is_some_and(|&(_, Reverse(j))| i - j > k as usize) {
                heap.pop(); // @expire
            }
            dp[i] = heap.peek().unwrap().0 + nums[i]; // @fill
            heap.push((dp[i], Reverse(i))); // @join
        }
        dp[nums.len() - 1] // @done
    }
}
