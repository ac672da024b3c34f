function minJumps(arr) {
  const groups = new Map(arr.map((value) => [value, []])); // @init
  for (let i = 0; i < arr.length; i++)
    groups.get(arr[i]).push(i); // @group
  const queue = [[0, 0]], seen = new Set([0]);
  for (const [i, jumps] of queue) { // @take
    if (i === arr.length - 1) return jumps; // @done
    seen.add(i); // @fault
    for (const j of [i - 1, i + 1, ...groups.get(arr[i])]) { // @targets
      if (j >= 0 && !seen.has(j)) { // @test
        queue.push([j, jumps + 1]); // @mark
      }
    }
    groups.set(arr[i], []); // @empty
  }
}
