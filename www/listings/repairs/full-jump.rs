impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let n = nums.len();
        let mut i = 0;
        let mut longest = 0;
        while i < n - 1 {
            longest = longest.max(i + nums[i] as usize);
            if longest == i {
                return false;
            }
            i += 1;
        }
        true
    }
}
