// Where the nodes of a drawn tree go: a column for each move number, and a row for each line.

interface Place {
  column: number;
  row: number;
}

/**
 * Lays out nodes that come parents first, each followed by its first child. A line stays in one
 * row: the highest that is free all along it, and in the column where it leaves its parent.
 */
export function layOut(nodes: readonly { parent: number | null }[]): Place[] {
  const places: Place[] = [];
  /** For each column, the first row that is free. */
  const floors: number[] = [];
  while (places.length < nodes.length) {
    const first = places.length;
    let length = 1;
    while (nodes[first + length]?.parent === first + length - 1) length += 1;
    const parent = places[nodes[first]?.parent ?? -1];
    const column = parent ? parent.column + 1 : 0;
    const crossed = Array.from({ length: length + 1 }, (_, step) => Math.max(0, column - 1 + step));
    const row = Math.max(...crossed.map((at) => floors[at] ?? 0));
    crossed.forEach((at) => (floors[at] = row + 1));
    for (let step = 0; step < length; step += 1) places.push({ column: column + step, row });
  }
  return places;
}
