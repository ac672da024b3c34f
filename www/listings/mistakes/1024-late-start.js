function videoStitching(clips, time) {
  const reach = new Array(time + 1).fill(0); // @init
  for (let k = 0; k < clips.length; k++) { // @each
    const [start, end] = clips[k]; // @span
    if (start < time) // @useful
      reach[start] = Math.max(reach[start], end - start); // @fold
  }
  let first = 0;
  while (first < time && reach[first] === 0) first++; // @fault
  let count = 0, currentEnd = first, farthest = first;
  for (let i = first; i < time; i++) { // @points
    farthest = Math.max(farthest, i + reach[i]); // @stretch
    if (i === currentEnd) { // @edge
      if (farthest === i) return -1; // @fail
      count++; // @close
      currentEnd = farthest; // @advance
    }
  }
  return count; // @done
}
