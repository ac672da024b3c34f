function videoStitching(clips, time) {
  const dp = new Array(time + 1).fill(Infinity); // @init
  dp[0] = 0;
  for (let i = 1; i <= time; i++) { // @rows
    for (let k = 0; k < clips.length; k++) { // @each
      const [start, end] = clips[k];
      if (start < i && i <= end) // @test
        dp[i] = Math.min(dp[i], dp[start] + 1); // @relax
    }
  }
  return dp[time] < Infinity ? dp[time] : -1; // @done
}
