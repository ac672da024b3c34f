use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let mut groups: HashMap<i32, Vec<i32>> = HashMap::new(); // @init
        for (i, &value) in (0..).zip(&arr) {
            groups.entry(value).or_default().push(i); // @group
        }
        let mut jumps = HashMap::from([(0, 0)]);
        let mut queue = VecDeque::from([0]);
        loop {
            let i = queue.pop_front().unwrap(); // @take
            if i == arr.len() as i32 - 1 { return jumps[&i]; } // @done
            let group = &groups[&arr[i as usize]];
            for &j in [i - 1, i + 1].iter().chain(group.iter()) { // @targets @fault
                if j >= 0 && !jumps.contains_key(&j) { // @test
                    jumps.insert(j, jumps[&i] + 1); // @mark
                    queue.push_back(j);
                }
            }
        }
    }
}
