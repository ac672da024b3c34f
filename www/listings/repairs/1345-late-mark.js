function minJumps(arr) {
  const groups = new Map(arr.map((value) => [value, []]));
  for (let i = 0; i < arr.length; i++)
    groups.get(arr[i]).push(i);
  const queue = [[0, 0]], seen = new Set([0]);
  for (const [i, jumps] of queue) {
    if (i === arr.length - 1) return jumps;
    for (const j of [i - 1, i + 1, ...groups.get(arr[i])]) {
      if (j >= 0 && !seen.has(j)) {
        seen.add(j);
        queue.push([j, jumps + 1]);
      }
    }
    groups.set(arr[i], []);
  }
}
