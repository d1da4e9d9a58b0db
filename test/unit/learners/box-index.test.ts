import { expect, test } from 'vitest'
import { BoxIndex } from '../../../plugins/families/search/box-index'
import { Reaches } from '../../../plugins/families/search/reaches'
import { Selection } from '../../../plugins/families/search/selection'
import { BoxSpace } from '../../../plugins/families/space/box-space'
import { inventor } from '../../support/invented'

test('among thousands of boxes, a search offers just those that are selected and within reach', () => {
  const { below, times } = inventor(1)
  const [count, sizes] = [4000, [20, 3, 300, 6]]
  const features = sizes.map((_, index) => ({ index, metric: 'overlap', weight: 4 - index }))
  const table = { features: sizes.map((size) => ({ values: times(size, String) })) }
  const space = new BoxSpace({ features, squared: false, missingGap: 1 }, table)
  const invented = () => sizes.map((size) => (below(8) ? [below(size)] : null))
  const boxes = times(count, invented)
  const index = new BoxIndex(space, boxes)
  const reaches = new Reaches(count)
  boxes.forEach((_, place) => reaches.shrink(place, below(8)))

  for (let trial = 0; trial < 40; trial++) {
    const [query, from, to] = [invented(), below(2000), 2000 + below(2000)]
    const among = new Selection(count).clear(0, from).clear(to, count)
    const offered = new Map()
    index.search(query, { bound: Infinity, offer: offered.set.bind(offered) }, { among, reaches })
    const distanceTo = (box) =>
      box.reduce(
        (sum, side, at) => sum + (side && query[at] && side[0] !== query[at][0] ? 4 - at : 0),
        0,
      )
    const near = boxes
      .map((box, place) => [place, distanceTo(box)])
      .filter(([place, gap]) => place >= from && place < to && gap <= reaches.distances[place])
    expect(near.length).toBeGreaterThan(0)
    expect([...offered].sort(([a], [b]) => a - b)).toEqual(near)
  }
})
