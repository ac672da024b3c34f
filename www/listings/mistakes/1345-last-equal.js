function minJumps(arr) {
  const last = new Map(); // @init
  for (let i = 0; i < arr.length; i++)
    last.set(arr[i], i); // @group
  const jumps = new Array(arr.length).fill(-1), queue = [0];
  jumps[0] = 0;
  for (const i of queue) { // @take
    if (i === arr.length - 1) return jumps[i]; // @done
    for (const j of [i - 1, i + 1, last.get(arr[i])]) { // @targets @fault
      if (j >= 0 && jumps[j] === -1) { // @test
        jumps[j] = jumps[i] + 1; // @mark
        queue.push(j);
      }
    }
  }
}
