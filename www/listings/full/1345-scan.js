function minJumps(arr) {
  const jumps = new Array(arr.length).fill(-1), queue = [0]; // @init
  jumps[0] = 0;
  for (const i of queue) { // @take
    if (i === arr.length - 1) return jumps[i]; // @done
    for (let j = 0; j < arr.length; j++) { // @targets
      if ((Math.abs(i - j) === 1 || arr[j] === arr[i]) && jumps[j] === -1) { // @test
        jumps[j] = jumps[i] + 1; // @mark
        queue.push(j);
      }
    }
  }
}
