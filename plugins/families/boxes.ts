import type { Classifier } from '../../src/sdk'
import { firstInList } from './classify'
import { edited } from './editing'
import { meritOfSize, type OrderedModel } from './model'
import { nearestBox } from './nearest-box'
import { editableListView, weightView } from './views/model'
import type { Wording } from './views/wording'

const BOXES: Wording = {
  id: 'boxes',
  one: 'Box',
  many: 'Boxes',
  tie: 'the first in the list, which training sorts from small to large',
}

/** All of NGE and BNGE but their training. */
export const smallestBox: Omit<Classifier<OrderedModel>, 'train'> = {
  ...nearestBox(firstInList, BOXES),
  views: (model) => [editableListView(model, BOXES), weightView(model)],
  withRules: (model, list, data) => edited(model, list, data, (_, size) => meritOfSize(size)),
}
