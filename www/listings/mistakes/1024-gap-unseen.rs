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
        let (mut count, mut currentEnd, mut farthest) = (0, 0, 0);
        for i in 0..time { // @points
            farthest = farthest.max(i + reach[i as usize]); // @stretch
            if i == currentEnd { // @edge @fault
                count += 1; // @close
                currentEnd = farthest; // @advance
            }
        }
        if farthest >= time { count } else { -1 } // @done
    }
}
