#[allow(non_snake_case)]
impl Solution {
    pub fn can_reach(s: String, minJump: i32, maxJump: i32) -> bool {
        let (s, minJump, maxJump) = (s.as_bytes(), minJump as usize, maxJump as usize);
        let n = s.len();
        let mut reached = vec![false; n];
        reached[0] = true;
        let mut count = 0; // @init
        for i in 1..n { // @rows
            if i >= minJump && reached[i - minJump] {
                count += 1; // @enter
            }
            if i > maxJump && reached[i - maxJump - 1] {
                count -= 1; // @leave
            }
            reached[i] = count > 0 && s[i] == b'0'; // @fill
        }
        reached[n - 1] // @done
    }
}
