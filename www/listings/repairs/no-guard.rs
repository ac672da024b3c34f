impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let n = nums.len();
        let mut longest = 0;
        for i in 0..n - 1 {
            if longest < i {
                return false;
            }
            longest = longest.max(i + nums[i] as usize);
        }
        longest >= n - 1
    }
}
