use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let mut groups: HashMap<i32, Vec<i32>> = HashMap::new(); // @init
        for (i, &value) in (0..).zip(&arr) {
            groups.entry(value).or_default().push(i); // @group
        }
        let mut seen = HashSet::from([0]);
        let mut queue = VecDeque::from([(0, 0)]);
        loop {
            let (i, jumps) = queue.pop_front().unwrap(); // @take
            if i == arr.len() as i32 - 1 { return jumps; } // @done
            seen.insert(i); // @fault
            let group = groups.get_mut(&arr[i as usize]).unwrap();
            for &j in [i - 1, i + 1].iter().chain(group.iter()) { // @targets
                if j >= 0 && !seen.contains(&j) { // @test
                    queue.push_back((j, jumps + 1)); // @mark
                }
            }
            group.clear(); // @empty
        }
    }
}
