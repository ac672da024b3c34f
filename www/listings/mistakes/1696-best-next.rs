impl Solution {
    pub fn max_result(nums: Vec<i32>, k: i32) -> i32 {
        let n = nums.len();
        let (mut i, mut score) = (0, nums[0]); // @init
        while i < n - 1 {
            let mut best = i + 1;
            for j in i + 1..n.min(i + k as usize + 1) {
                if nums[j] > nums[best] { // @fault
                    best = j;
                }
            }
            i = best; // @hop
            score += nums[i]; // @add
        }
        score // @done
    }
}
