/** A text in whose own column the user has set these tags, by row. */
export function corrected<Read extends { column: string }>(
  read: Read,
  tags: Iterable<readonly [number, string]> = [],
) {
  return { ...read, corrections: new Map([[read.column, new Map(tags)]]) }
}
