/**
 * One step of a hierarchical clustering: two nodes become one, at a distance. The values are the
 * first nodes, counted from 0, and each join makes the next.
 * @example [[0, 1, 0.2], [3, 2, 0.9]] // Of three values, the first two are near.
 */
export type Join = readonly [first: number, second: number, distance: number]

/** The values under each node, in the order in which a tree draws them. The root is last. */
export function membersOfNodes(values: number, joins: readonly Join[]): number[][] {
  const members = Array.from({ length: values }, (_, value) => [value])
  for (const [first, second] of joins) members.push([...members[first], ...members[second]])
  return members
}
