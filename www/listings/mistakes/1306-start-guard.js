function canReach(arr, start) {
  function go(i, steps) { // @init
    if (i < 0 || i >= arr.length) return false; // @outside
    if (i === start && steps > 0) return false; // @guard @fault
    if (arr[i] === 0) return true; // @found
    return go(i - arr[i], steps + 1) || go(i + arr[i], steps + 1); // @call
  }
  return go(start, 0); // @done
}
