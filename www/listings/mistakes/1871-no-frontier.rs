use std::collections::VecDeque;

#[allow(non_snake_case)]
impl Solution {
    pub fn can_reach(s: String, minJump: i32, maxJump: i32) -> bool {
        let (n, mut seen) = (s.len() as i32, vec![false; s.len()]);
        let mut queue = VecDeque::from([0]); // @init
        while let Some(i) = queue.pop_front() { // @take
            if i == n - 1 { return true; } // @done
            let first = i + minJump; // @fault
            for j in first..n.min(i + maxJump + 1) { // @targets
                if s.as_bytes()[j as usize] == b'0' && !seen[j as usize] { // @test
                    queue.push_back(j); // @add
                    seen[j as usize] = true;
                }
            }
        }
        false // @fail
    }
}
