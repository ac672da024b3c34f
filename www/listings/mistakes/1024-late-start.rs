#[allow(non_snake_case)]
impl Solution {
    pub fn video_stitching(clips: Vec<Vec<i32>>, time: i32) -> i32 {
        let mut reach = vec![0; time as usize + 1]; // @init
        for k in 0..clips.len() { // @each
            let (start, end) = (clips[k][0], clips[k][1]); // @span
            if start < time { // @useful
                let slot = &mut reach[start as usize];
                *slot = (end - start).max(*slot); // @fold
            }
        }
        let first = (0..time).find(|&i| reach[i as usize] > 0).unwrap_or(time); // @fault
        let (mut count, mut currentEnd, mut farthest) = (0, first, first);
        for i in first..time { // @points
            farthest = farthest.max(i + reach[i as usize]); // @stretch
            if i == currentEnd { // @edge
                if farthest == i { return -1; } // @fail
                count += 1; // @close
                currentEnd = farthest; // @advance
            }
        }
        count // @done
    }
}
