function canReach(s, minJump, maxJump) {
  const n = s.length;
  const reached = new Array(n).fill(false);
  reached[0] = true;
  let count = 0; // @init
  for (let i = 1; i < n; i++) { // @rows
    if (i >= minJump && reached[i - minJump])
      count++; // @enter
    if (i > maxJump && reached[i - maxJump - 1])
      count--; // @leave
    reached[i] = count > 0 && s[i] === "0"; // @fill
  }
  return reached[n - 1]; // @done
}
