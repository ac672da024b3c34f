function canReach(s, minJump, maxJump) {
  const n = s.length;
  let farthest = 0; // @init
  for (let i = 1; i < n; i++) {
    if (s[i] === "0" && minJump <= i && i <= farthest + maxJump) // @fault
      farthest = i;
  }
  return farthest === n - 1; // @done
}
