use std::collections::VecDeque;

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let mut jumps = vec![-1; arr.len()];
        let mut queue = VecDeque::from([0]); // @init
        jumps[0] = 0;
        loop {
            let i: usize = queue.pop_front().unwrap(); // @take
            if i == arr.len() - 1 { return jumps[i]; } // @done
            for j in 0..arr.len() { // @targets
                if (i.abs_diff(j) == 1 || arr[j] == arr[i]) && jumps[j] == -1 { // @test
                    jumps[j] = jumps[i] + 1; // @mark
                    queue.push_back(j);
                }
            }
        }
    }
}
