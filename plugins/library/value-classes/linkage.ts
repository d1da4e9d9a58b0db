import type { Join } from '../../../src/sdk'

/**
 * Average linkage (UPGMA): joins the two nearest groups until one is left. The distance between two
 * groups is the mean of those between their values.
 */
export function averageLinkage(distances: readonly (readonly number[])[]): Join[] {
  const between = distances.map((row) => [...row])
  /** Each group that is left keeps the row of its first value. */
  const groups = distances.map((_, row) => ({ row, node: row, size: 1 }))
  const joins: Join[] = []
  while (groups.length > 1) {
    let [first, second] = groups
    for (const [at, one] of groups.entries()) {
      for (const other of groups.slice(at + 1))
        if (between[one.row][other.row] < between[first.row][second.row])
          [first, second] = [one, other]
    }
    // Rounding must not put a join below an earlier one.
    const distance = Math.max(between[first.row][second.row], joins.at(-1)?.[2] ?? 0)
    joins.push([first.node, second.node, distance])
    const size = first.size + second.size
    for (const { row } of groups) {
      const sum = first.size * between[first.row][row] + second.size * between[second.row][row]
      between[first.row][row] = between[row][first.row] = sum / size
    }
    Object.assign(first, { node: distances.length + joins.length - 1, size })
    groups.splice(groups.indexOf(second), 1)
  }
  return joins
}
