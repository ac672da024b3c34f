function minTaps(n, ranges) {
  const reach = new Array(n + 1).fill(0); // @init
  for (let k = 0; k < n + 1; k++) { // @each
    const start = Math.max(0, k - ranges[k]), end = k + ranges[k]; // @span
    if (start < n) // @useful
      reach[start] = Math.max(reach[start], end - start); // @fold
  }
  let first = 0;
  while (first < n && reach[first] === 0) first++; // @fault
  let count = 0, currentEnd = first, farthest = first;
  for (let i = first; i < n; i++) { // @points
    farthest = Math.max(farthest, i + reach[i]); // @stretch
    if (i === currentEnd) { // @edge
      if (farthest === i) return -1; // @fail
      count++; // @close
      currentEnd = farthest; // @advance
    }
  }
  return count; // @done
}
