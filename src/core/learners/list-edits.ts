// A long list can be given as edits of another: `+new` appends, `-old` removes, `old>new` replaces.

export function isEdit(entry: string): boolean {
  return /^[+-]|>/.test(entry)
}

/** The edited list, or nothing if an edit names an entry that is not there. */
export function edited(list: readonly string[], edits: readonly string[]): string[] | undefined {
  const result = [...list]
  for (const edit of edits) {
    if (edit.startsWith('+')) {
      result.push(edit.slice(1))
      continue
    }
    const [old, ...replacement] = edit.replace(/^-/, '').split('>')
    if (!result.includes(old)) return undefined
    result.splice(result.indexOf(old), 1, ...replacement)
  }
  return result
}

/** The edits that turn one list into another, or nothing if repeated entries make them ambiguous. */
export function editsBetween(
  before: readonly string[],
  after: readonly string[],
): string[] | undefined {
  const rest = [...after]
  const edits = before.flatMap((old) => {
    if (rest[0] !== old && (rest.length === 0 || before.includes(rest[0]))) return [`-${old}`]
    const next = rest.shift()
    return next === old ? [] : [`${old}>${next}`]
  })
  edits.push(...rest.map((entry) => `+${entry}`))
  return edited(before, edits)?.join() === after.join() ? edits : undefined
}
