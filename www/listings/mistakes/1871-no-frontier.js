function canReach(s, minJump, maxJump) {
  const queue = [0]; // @init
  const seen = new Set([0]);
  for (const i of queue) { // @take
    if (i === s.length - 1) return true; // @done
    const first = i + minJump; // @fault
    for (let j = first; j <= i + maxJump && j < s.length; j++) { // @targets
      if (s[j] === "0" && !seen.has(j)) { // @test
        queue.push(j); // @add
        seen.add(j);
      }
    }
  }
  return false; // @fail
}
