import type { Classifier, Context, SettingsOf } from '../../src/sdk'
import { candidatesFrom } from './from-tree/candidates'
import { codeFor } from './from-tree/description'
import { defaultClass, orderSets, withoutHarmful } from './from-tree/ordering'
import { anneal, searchAll, searchGreedily } from './from-tree/search'
import { setsOf, type RuleSets, type Search } from './from-tree/sets'
import { Subset } from './from-tree/subset'
import { setViews } from './from-tree/views'
import { emptyFits } from './lists/cover'
import { activeRules, decisionList, editedList, listMethods } from './lists/decision-list'
import { explanation, listView } from './lists/views'
import type { c45RulesSettings } from './settings'
import { prepare } from './training'
import { growTree } from './tree/grow'

type Chosen = SettingsOf<typeof c45RulesSettings>

/** Rules from the paths of an unpruned tree, chosen by description length (Quinlan 1993, chapter 5). */
export const c45Rules: Classifier<RuleSets, Chosen> = {
  train(data, settings, context) {
    const training = prepare(data, settings)
    const { classes, classOrder } = training
    const third = (done: number) => (share: number) => context.progress((done + share) / 3)

    const tree = growTree(training, settings, third(0))
    const candidates = candidatesFrom(training, tree, settings, third(1))
    const code = codeFor(training, settings.theoryWeight)
    const emptyFit = emptyFits(training, classes.length, training.rows)
    const searches: Search[] = []
    const sets = classOrder.map((label, done) => {
      third(2)(done / classes.length)
      const subset = new Subset(training, code, label, candidates[label], emptyFit(label))
      searches.push({ outcome: classes[label], ...shorten(subset, settings, context) })
      return subset.members()
    })
    const ordered = orderSets(training, sets)
    const otherwise = defaultClass(training, ordered.uncovered)
    const rules = withoutHarmful(training, ordered.rules, otherwise).map(({ rule }) => rule)

    const list = decisionList(rules, classes[otherwise], data)
    return { ...list, code, searches, sets: setsOf(list, code, data) }
  },

  ...listMethods,
  summarise: (model) => ({
    size: activeRules(model).length,
    details: {
      candidates: model.searches.reduce((sum, { candidates }) => sum + candidates, 0),
      chosenBits: model.searches.reduce((sum, { bits }) => sum + bits, 0),
    },
  }),
  views: (model) => [listView(model), ...setViews(model)],
  explain: explanation,

  withRules(model, changed, data) {
    const list = editedList(model, changed, data)
    return { ...model, ...list, sets: setsOf(list, model.code, data) }
  },
}

/** Leaves the subset at the shortest description that the search finds. */
function shorten(subset: Subset, settings: Chosen, context: Context): Omit<Search, 'outcome'> {
  const candidates = subset.chosen.length
  const method = candidates <= settings.exhaustiveUpTo ? 'exhaustive' : settings.search
  let curve: number[] = []
  if (method === 'exhaustive') searchAll(subset)
  else if (method === 'greedy') searchGreedily(subset)
  else curve = anneal(subset, () => context.random())
  return { method, candidates, chosen: subset.members().length, bits: subset.length, curve }
}
