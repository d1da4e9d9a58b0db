import type { Sink } from '../../library/search/space'

/** The boxes at one distance. */
export interface Ring {
  readonly distance: number
  readonly boxes: number[]
}

/** Keeps the boxes at the `most` smallest distances up to `bound`, nearest first. */
export class Rings implements Sink {
  readonly rings: Ring[] = []

  constructor(
    private readonly most: number,
    public bound = Infinity,
  ) {}

  offer(box: number, distance: number): void {
    const { rings } = this
    let place = 0
    for (let high = rings.length; place < high;) {
      const middle = (place + high) >> 1
      if (rings[middle].distance < distance) place = middle + 1
      else high = middle
    }
    if (place < rings.length && rings[place].distance === distance)
      return void rings[place].boxes.push(box)
    rings.splice(place, 0, { distance, boxes: [box] })
    if (rings.length > this.most) rings.pop()
    if (rings.length === this.most) this.bound = rings[rings.length - 1].distance
  }
}

/** Keeps the `most` nearest boxes, nearest first. */
export class Ranking implements Sink {
  bound = Infinity
  readonly boxes: number[] = []
  readonly distances: number[] = []

  /** @param order Sorts boxes that are equally near. */
  constructor(
    private readonly most: number,
    private readonly order: (a: number, b: number) => number,
    private readonly admits?: (box: number, distance: number) => boolean,
  ) {}

  offer(box: number, distance: number): void {
    const { boxes, distances, most } = this
    let place = boxes.length
    while (place > 0 && (distance - distances[place - 1] || this.order(box, boxes[place - 1])) < 0)
      place--
    if (place === most || this.admits?.(box, distance) === false) return
    for (let at = Math.min(boxes.length, most - 1); at > place; at--) {
      boxes[at] = boxes[at - 1]
      distances[at] = distances[at - 1]
    }
    boxes[place] = box
    distances[place] = distance
    if (boxes.length === most) this.bound = distances[most - 1]
  }
}

/** Stops at the first box that touches the query. */
export class Contact implements Sink {
  bound = 0
  found = false

  offer(): void {
    this.found = true
    this.bound = -1
  }
}
