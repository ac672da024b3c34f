impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let last = nums.len() - 1;
        if last == 0 {
            return 0; // @single
        }
        let reach = |j: usize| j + nums[j] as usize;
        let (mut i, mut jumps) = (0, 0); // @init
        while reach(i) < last {
            let mut best = i;
            for j in i + 1..=reach(i) { // @loop
                if reach(j) > reach(best) { // @compare
                    best = j;
                }
            }
            if best == i {
                return -1; // @fail
            }
            i = best; // @hop
            jumps += 1; // @count
        }
        jumps + 1 // @done
    }
}
