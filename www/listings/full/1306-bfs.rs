use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let n = arr.len() as i32;
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([start]); // @init
        while let Some(i) = queue.pop_front() { // @take
            let jump = arr[i as usize];
            if jump == 0 { return true; } // @done
            for j in [i - jump, i + jump] { // @targets
                if j >= 0 && j < n && !seen.contains(&j) { // @test
                    seen.insert(j); // @mark
                    queue.push_back(j);
                }
            }
        }
        false // @fail
    }
}
