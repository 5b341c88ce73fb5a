// clang-format off
// A board with a border of walls, sorted cells, and a set of string keys.
function solution(board) {
  const n = board.length;
  const map = Array.from({ length: n + 2 }, () => Array(n + 2).fill(1));
  board.forEach((row, r) => row.forEach((cell, c) => (map[r + 1][c + 1] = cell)));
  const free = (r, c) => map[r][c] === 0;
  const visited = new Set();
  const queue = [];
  const add = (a, b, count) => {
    const key = a.join(",") + "/" + b.join(",");
    if (visited.has(key)) return;
    visited.add(key);
    queue.push([a, b, count]);
  };
  add([1, 1], [1, 2], 0);
  while (queue.length) {
    const [[r1, c1], [r2, c2], count] = queue.shift();
    if (r2 === n && c2 === n) return count;
    if (r1 === r2) {
      if (free(r1 - 1, c1) && free(r2 - 1, c2)) {
        add([r1 - 1, c1], [r1, c1], count + 1);
        add([r2 - 1, c2], [r2, c2], count + 1);
      }
      if (free(r1 + 1, c1) && free(r2 + 1, c2)) {
        add([r1, c1], [r1 + 1, c1], count + 1);
        add([r2, c2], [r2 + 1, c2], count + 1);
      }
    } else {
      if (free(r1, c1 - 1) && free(r2, c2 - 1)) {
        add([r1, c1 - 1], [r1, c1], count + 1);
        add([r2, c2 - 1], [r2, c2], count + 1);
      }
      if (free(r1, c1 + 1) && free(r2, c2 + 1)) {
        add([r1, c1], [r1, c1 + 1], count + 1);
        add([r2, c2], [r2, c2 + 1], count + 1);
      }
    }
    for (const [dr, dc] of [[-1, 0], [0, -1], [1, 0], [0, 1]]) {
      if (free(r1 + dr, c1 + dc) && free(r2 + dr, c2 + dc)) {
        add([r1 + dr, c1 + dc], [r2 + dr, c2 + dc], count + 1);
      }
    }
  }
  return 0;
}
