function canReach(s, minJump, maxJump) {
  const queue = [0]; // @init
  let farthest = 0;
  for (const i of queue) { // @take
    if (i === s.length - 1) return true; // @done
    const first = farthest + 1; // @fault
    for (let j = first; j <= i + maxJump && j < s.length; j++) { // @targets
      if (s[j] === "0") // @test
        queue.push(j); // @add
      farthest = j; // @advance
    }
  }
  return false; // @fail
}
