// What NGE and BNGE share.
import type { Classifier, Context, Labelled, SettingsOf } from '../../src/sdk'
import { firstInList } from './classify'
import { edited } from './editing'
import type { Pooled } from './hapaxes'
import { basisOf, figure, type Basis, type Entry, type OrderedModel } from './model'
import { nearestBox } from './nearest-box'
import { columnsOf, inPrecedence, withAccuracy, type Precedence } from './precedence'
import type { bngeSettings } from './settings'
import { editableListView, valueClassesOf, weightView } from './views/model'
import type { Wording } from './views/wording'

export interface Boxes extends OrderedModel {
  /** Whether a box's merit is its Laplace accuracy. Otherwise it is by its size. */
  readonly byEvidence?: true
}

/** A box with the number of instances that it was made from. */
export type Grown = Entry & { readonly members: number }

const BY_SIZE: Wording = {
  id: 'boxes',
  one: 'Box',
  many: 'Boxes',
  tie: 'the first in the list, which training sorts from small to large',
}
const BY_EVIDENCE: Wording = {
  ...BY_SIZE,
  tie: 'the first in the list, which training sorts by Laplace accuracy',
}

const wordingOf = ({ byEvidence }: Boxes): Wording => (byEvidence ? BY_EVIDENCE : BY_SIZE)

/** All of NGE and BNGE but their training. */
export const orderedBoxes: Omit<Classifier<Boxes>, 'train'> = {
  ...nearestBox<Boxes>(firstInList, BY_SIZE),
  explain: (model, ...rest) => nearestBox(firstInList, wordingOf(model)).explain(model, ...rest),
  views: (model) => [
    editableListView(model, wordingOf(model)),
    weightView(model),
    ...valueClassesOf(model, wordingOf(model)),
  ],
  withRules: (model, list, data) =>
    model.byEvidence
      ? withAccuracy(edited(model, list, data, 'evidence'))
      : edited(model, list, data, 'smallest'),
}

export function basisOfBoxes(
  data: Labelled,
  settings: Omit<SettingsOf<typeof bngeSettings>, 'partners'>,
  context: Context,
): Basis {
  return { ...basisOf(data, 'overlap', settings, context), missingGap: 1 }
}

/**
 * The model with these boxes, which are in the pooled codes, in order of precedence.
 * @param more What else the model keeps of each box.
 */
export function listOfBoxes<Kind extends Grown>(
  basis: Basis,
  pooled: Pooled,
  grown: readonly Kind[],
  ties: Precedence,
  more?: (listed: readonly Kind[]) => Pick<Boxes, 'figures' | 'penalties'>,
): Boxes {
  const entries = inPrecedence(grown, basis)
  const own = more?.(entries)
  const figures = { Members: figure(entries, ({ members }) => members), ...own?.figures }
  const model = { ...basis, ...columnsOf(entries, pooled), ...own, figures }
  return ties === 'evidence' ? withAccuracy({ ...model, byEvidence: true }) : model
}
