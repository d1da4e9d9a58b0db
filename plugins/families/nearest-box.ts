import type { Classifier } from '../../src/sdk'
import { Coverage } from '../library/rules/coverage'
import { classify, type Arbiter } from './classify'
import { ruleAt } from './conditions'
import type { Model } from './model'
import { nearestView } from './views/nearest'
import type { Wording } from './views/wording'

/** The parts of a learner that follow from its list of boxes. */
export function nearestBox<Kind extends Model>(
  arbiter: Arbiter<Kind>,
  wording: Wording,
): Required<Pick<Classifier<Kind>, 'predict' | 'summarise' | 'explain' | 'covered'>> {
  return {
    predict: (model, items, context) => classify(model, items, arbiter, context),
    summarise: ({ labels, written }) => ({
      size: written ? written.filter(({ off }) => !off).length : labels.length,
    }),
    explain: (model, items, _context, row) => [nearestView(model, items, row, arbiter, wording)],
    covered: (model, _list, place, items) =>
      new Coverage(items).rows(ruleAt(model, place).conditions),
  }
}
