function canReach(arr, start) {
  const seen = new Set();
  function go(i) { // @init
    if (i < 0 || i >= arr.length) return false; // @outside
    if (seen.has(i)) return false; // @guard
    if (arr[i] === 0) return true; // @found
    seen.add(i); // @mark
    return go(i - arr[i]) || go(i + arr[i]); // @call
  }
  return go(start); // @done
}
