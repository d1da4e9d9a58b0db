import { expect, test } from 'vitest'
import { BoxIndex } from '../../../plugins/families/search/box-index'
import { Selection } from '../../../plugins/families/search/selection'
import { Rings } from '../../../plugins/families/search/sinks'
import { BoxSpace } from '../../../plugins/families/space/box-space'
import { inventor } from '../../support/invented'

test('among thousands of boxes, a search gathers just those that are selected and within reach', () => {
  const { below, times } = inventor(1)
  const [count, sizes] = [20_000, [20, 3, 300, 6]]
  const features = sizes.map((_, index) => ({ index, metric: 'overlap', weight: 4 - index }))
  const table = { features: sizes.map((size) => ({ values: times(size, String) })) }
  const space = new BoxSpace({ features, squared: false, missingGap: 1 }, table)
  const invented = () => sizes.map((size) => (below(8) ? [below(size)] : null))
  const boxes = times(count, invented)
  const index = new BoxIndex(space, boxes)
  const reaches = index.newReaches()
  boxes.forEach((_, place) => reaches.shrink(place, below(8)))

  for (let trial = 0; trial < 12; trial++) {
    const [query, from, to] = [invented(), below(10_000), 10_000 + below(10_000)]
    const among = new Selection(count).clear(0, from).clear(to, count)
    const pairs = index.gather(query, reaches, among)
    const offered = times(pairs.length / 2, (at) => [pairs[2 * at], pairs[2 * at + 1]])
    const distanceTo = (box) =>
      box.reduce(
        (sum, side, at) => sum + (side && query[at] && side[0] !== query[at][0] ? 4 - at : 0),
        0,
      )
    const near = boxes
      .map((box, place) => [place, distanceTo(box)])
      .filter(([place, gap]) => place >= from && place < to && gap <= reaches.distances[place])
    expect(near.length).toBeGreaterThan(0)
    expect(offered.sort(([a], [b]) => a - b)).toEqual(near)
  }
})

test.each([
  { width: 5, size: 4 },
  { width: 4, size: 500 },
  { width: 140, size: 3 },
])('as boxes grow, a search of $width features of $size values finds the nearest', (shape) => {
  const { below, times } = inventor(2)
  const { width, size } = shape
  const features = times(width, (index) => ({ index, metric: 'overlap', weight: 1 + (index % 3) }))
  const table = { features: features.map(() => ({ values: times(size, String) })) }
  const space = new BoxSpace({ features, squared: false, missingGap: 1 }, table)
  const point = () => times(width, () => [below(1 + below(size))])
  const index = new BoxIndex(space, times(300, point))

  for (let trial = 0; trial < 150; trial++) {
    const place = below(100)
    index.put(place, space.join(index.boxes[place], point()))
    const query = trial % 2 ? point() : space.join(point(), point())
    const distances = index.boxes.map((box) =>
      box.reduce(
        (sum, side, at) => sum + (side.some((own) => query[at].includes(own)) ? 0 : 1 + (at % 3)),
        0,
      ),
    )
    const distance = Math.min(...distances)
    const [ring] = index.search(query, new Rings(1)).rings
    expect({ distance: ring.distance, boxes: ring.boxes.sort((a, b) => a - b) }).toEqual({
      distance,
      boxes: [...distances.keys()].filter((at) => distances[at] === distance),
    })
  }
})
