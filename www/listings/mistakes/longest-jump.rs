impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let (mut i, mut jumps) = (0, 0); // @init
        while i < n - 1 {
            if nums[i] == 0 { // @test
                return -1; // @fail
            }
            i += nums[i] as usize; // @fault
            jumps += 1; // @count
        }
        jumps // @done
    }
}
