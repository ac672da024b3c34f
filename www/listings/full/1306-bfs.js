function canReach(arr, start) {
  const queue = [start], seen = new Set([start]); // @init
  for (const i of queue) { // @take
    if (arr[i] === 0) return true; // @done
    for (const j of [i - arr[i], i + arr[i]]) { // @targets
      if (j >= 0 && j < arr.length && !seen.has(j)) { // @test
        seen.add(j); // @mark
        queue.push(j);
      }
    }
  }
  return false; // @fail
}
