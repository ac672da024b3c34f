function canReach(arr, start) {
  function go(i) { // @init
    if (i < 0 || i >= arr.length) return false; // @outside
    if (arr[i] === 0) return true; // @found
    return go(i - arr[i]) || go(i + arr[i]); // @call @fault
  }
  return go(start); // @done
}
