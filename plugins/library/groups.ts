/** The members that share each key, in order of first appearance. */
export function groupsOf(members: Iterable<number>, keyOf: (member: number) => string): number[][] {
  const groups = new Map<string, number[]>()
  for (const member of members) {
    const key = keyOf(member)
    if (!groups.get(key)?.push(member)) groups.set(key, [member])
  }
  return [...groups.values()]
}
