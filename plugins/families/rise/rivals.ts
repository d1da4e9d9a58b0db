/**
 * For each instance type, the rules that are as near to it as its winner. A rule that widens may
 * lose Laplace accuracy, and with it the type, to one of these.
 */
export class Rivals {
  /** Rules by seed. Until it is read, a list may name a rule twice, or one that has since merged. */
  private readonly lists: number[][]
  private readonly mergedInto: Int32Array
  private readonly isListed: Uint8Array
  /** The last that each list was given. It often comes again, and is quicker to look up here. */
  private readonly latest: Int32Array

  constructor(size: number) {
    this.lists = Array.from({ length: size }, () => [])
    this.mergedInto = new Int32Array(size).fill(-1)
    this.isListed = new Uint8Array(size)
    this.latest = new Int32Array(size).fill(-1)
  }

  /** @param isNearer Whether the rule is nearer than all before it. */
  add(type: number, seed: number, isNearer: boolean): void {
    if (isNearer) this.lists[type] = [seed]
    else if (this.latest[type] !== seed) this.lists[type].push(seed)
    this.latest[type] = seed
  }

  merge(seed: number, into: number): void {
    this.mergedInto[seed] = into
  }

  of(type: number): readonly number[] {
    const { mergedInto, isListed } = this
    const list = this.lists[type]
    let size = 0
    for (let at = 0; at < list.length; at++) {
      let seed = list[at]
      while (mergedInto[seed] >= 0) seed = mergedInto[seed]
      if (isListed[seed] === 0) list[size++] = seed
      isListed[seed] = 1
    }
    for (let at = 0; at < size; at++) isListed[list[at]] = 0
    if (size < list.length) list.length = size
    return list
  }
}
