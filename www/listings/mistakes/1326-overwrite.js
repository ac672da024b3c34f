function minTaps(n, ranges) {
  const reach = new Array(n + 1).fill(0); // @init
  for (let k = 0; k < n + 1; k++) { // @each
    const start = Math.max(0, k - ranges[k]), end = k + ranges[k]; // @span
    if (start < n) // @useful
      reach[start] = end - start; // @fold @fault
  }
  let count = 0, currentEnd = 0, farthest = 0;
  for (let i = 0; i < n; i++) { // @points
    farthest = Math.max(farthest, i + reach[i]); // @stretch
    if (i === currentEnd) { // @edge
      if (farthest === i) return -1; // @fail
      count++; // @close
      currentEnd = farthest; // @advance
    }
  }
  return count; // @done
}
