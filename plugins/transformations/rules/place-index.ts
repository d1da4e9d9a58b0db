import { enlarged } from '../../library/enlarged'

/** The places of a value that has gained or lost some. */
interface Changed {
  places: Int32Array
  size: number
  departures: number
}

/** The places of each value of a layer. */
export class PlaceIndex {
  /** The places as they first were, value after value, and where each value's start. */
  private readonly grouped: Int32Array
  private readonly firsts: Int32Array
  private readonly changed: (Changed | undefined)[] = []

  /**
   * @param codes A negative one is no value.
   * @param starts Where each place's codes start, if it may have several.
   */
  constructor(
    private readonly codes: Int32Array,
    valueCount: number,
    starts?: Int32Array,
  ) {
    const firsts = (this.firsts = new Int32Array(valueCount + 1))
    for (let at = 0; at < codes.length; at++) if (codes[at] >= 0) firsts[codes[at] + 1]++
    for (let code = 0; code < valueCount; code++) firsts[code + 1] += firsts[code]
    const grouped = (this.grouped = new Int32Array(firsts[valueCount]))
    const next = firsts.slice()
    for (let at = 0, owner = 0; at < codes.length; at++) {
      if (starts) while (starts[owner + 1] <= at) owner++
      if (codes[at] >= 0) grouped[next[codes[at]]++] = starts ? owner : at
    }
  }

  /** Every place that has the value, perhaps twice, and some that had it before. */
  placesOf(code: number): Int32Array {
    const list = this.changed[code]
    if (!list) return this.grouped.subarray(this.firsts[code], this.firsts[code + 1])
    if (2 * list.departures > list.size) {
      list.places = list.places.subarray(0, list.size).filter((place) => this.codes[place] === code)
      list.size = list.places.length
      list.departures = 0
    }
    return list.places.subarray(0, list.size)
  }

  /** Notes that a place is about to get another code. */
  move(place: number, code: number): void {
    this.listOf(this.codes[place]).departures++
    const list = this.listOf(code)
    if (list.size === list.places.length)
      list.places = enlarged(list.places, list.size + (list.size >> 1) + 1)
    list.places[list.size++] = place
  }

  private listOf(code: number): Changed {
    const list = this.changed[code]
    if (list) return list
    const places = this.placesOf(code)
    return (this.changed[code] = { places, size: places.length, departures: 0 })
  }
}
