/** A binary heap. `pop` gives the item that comes first in the order of `compare`. */
export class Heap<Item> {
  private readonly items: Item[] = []

  constructor(private readonly compare: (a: Item, b: Item) => number) {}

  push(item: Item): void {
    const { items } = this
    let at = items.length
    while (at > 0 && this.compare(item, items[(at - 1) >> 1]) < 0) {
      items[at] = items[(at - 1) >> 1]
      at = (at - 1) >> 1
    }
    items[at] = item
  }

  pop(): Item | undefined {
    const { items } = this
    const top = items[0]
    const item = items.pop()
    if (item === undefined || items.length === 0) return top
    let at = 0
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.compare(items[child + 1], items[child]) < 0) child++
      if (this.compare(item, items[child]) <= 0) break
      items[at] = items[child]
      at = child
    }
    items[at] = item
    return top
  }
}
