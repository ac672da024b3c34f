function canReach(s, minJump, maxJump) {
  const n = s.length;
  const reached = new Array(n).fill(false);
  reached[0] = true; // @init
  for (let i = 0; i < n; i++) {
    if (!reached[i]) continue; // @reached
    for (let j = i + minJump; j <= i + maxJump && j < n; j++) { // @targets
      if (s[j] === "0") // @test
        reached[j] = true; // @mark
    }
  }
  return reached[n - 1]; // @done
}
