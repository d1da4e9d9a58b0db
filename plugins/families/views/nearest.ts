import { naturalClassesIn, type Table, type TableView } from '../../../src/sdk'
import { Matcher, type Arbiter } from '../classify'
import type { Model } from '../model'
import { hapaxesOf } from '../space/box-space'
import { nearFamilyTable, type NearFamily } from './family-table'
import { familyAt } from './shown'
import type { Wording } from './wording'

const RINGS = 3
const MOST_ROWS = 20

/** An item above the boxes that are nearest to it. */
export function nearestView<Kind extends Model>(
  model: Kind,
  items: Table,
  row: number,
  arbiter: Arbiter<Kind>,
  wording: Wording,
): TableView {
  const { one, many, tie } = wording
  const matcher = new Matcher(model, items)
  const { space, index } = matcher
  const point = matcher.pointOf(matcher.itemOf[row])
  const columns = model.features.map((feature) => items.features[feature.index])
  const found = matcher
    .nearest(point, RINGS)
    .flatMap(({ boxes, distance }) =>
      arbiter(model, boxes, point, space).map(({ place }) => ({ place, distance })),
    )
  const families = found.slice(0, MOST_ROWS).map(({ place, distance }): NearFamily => {
    const box = index.boxes[place]
    const family = familyAt(model, place, box, columns)
    const matches = box.map((side, at) => space.dimensions[at].shape.holds(side, point[at]))
    return { ...family, place, matches, figures: [distance, ...family.figures] }
  })
  const cut = found.length > MOST_ROWS ? ` These are the first ${MOST_ROWS}.` : ''
  const isPooled = model.features.some(
    (feature, at) => columns[at].codes[row] >= feature.values.length && hapaxesOf(feature, model),
  )
  const pooled = isPooled ? ' A new value is at no distance from one that training had once.' : ''
  return nearFamilyTable({
    wording,
    title: `Nearest ${many.toLowerCase()}`,
    note:
      found.length === 0
        ? `No ${one.toLowerCase()} is switched on, so the answer is the commonest class.`
        : `The top one decides: of equally near ones, ${tie}. The item does not match the marked cells, and * matches anything.${pooled}${cut}`,
    features: columns.map(({ name }) => name),
    columns: [model.squared ? 'Squared distance' : 'Distance', ...Object.keys(model.figures)],
    families,
    item: columns.map(({ values, codes }) => values[codes[row]]),
    classOf: naturalClassesIn(model.features, model.featureTable),
  })
}
