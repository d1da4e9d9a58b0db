import type { Classifier, Context, SettingsOf } from '../../src/sdk'
import { candidatesFrom, type Candidate } from './from-tree/candidates'
import { codeFor, type Code } from './from-tree/description'
import { defaultClass, orderSets, rankedList, withoutHarmful } from './from-tree/ordering'
import { anneal, searchAll, searchGreedily } from './from-tree/search'
import { setsOf, type RuleSets, type Search } from './from-tree/sets'
import { Subset } from './from-tree/subset'
import { setViews } from './from-tree/views'
import { emptyFits } from './lists/cover'
import { activeRules, decisionList, editedList, listMethods } from './lists/decision-list'
import { explanation, listView } from './lists/views'
import type { c45RulesSettings } from './settings'
import { prepare, type Training } from './training'
import { growTree } from './tree/grow'

type Chosen = SettingsOf<typeof c45RulesSettings>

/** Rules from the paths of an unpruned tree, chosen by description length (Quinlan 1993, chapter 5) or by rank. */
export const c45Rules: Classifier<RuleSets, Chosen> = {
  train(data, settings, context) {
    const training = prepare(data, settings)
    const third = (done: number) => (share: number) => context.progress((done + share) / 3)

    const tree = growTree(training, settings, third(0))
    const candidates = candidatesFrom(training, tree, settings, { ...context, progress: third(1) })
    const code = codeFor(training, settings.theoryWeight)
    const { chosen, otherwise, ...account } =
      settings.selection === 'ranked'
        ? chooseByRank(training, candidates)
        : chooseByClass(training, candidates, code, settings, { ...context, progress: third(2) })

    const rules = chosen.map(({ rule }) => rule)
    const list = decisionList(rules, training.classes[otherwise], data)
    return { ...list, ...account, code, sets: setsOf(list, code, data) }
  },

  ...listMethods,
  summarise: (model) => ({
    size: activeRules(model).length,
    details: model.ranking ?? {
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

interface Choice extends Pick<RuleSets, 'searches' | 'ranking'> {
  readonly chosen: readonly Candidate[]
  readonly otherwise: number
}

function chooseByClass(
  training: Training,
  candidates: readonly Candidate[][],
  code: Code,
  settings: Chosen,
  context: Context,
): Choice {
  const { classes, classOrder } = training
  const emptyFit = emptyFits(training, classes.length, training.rows)
  const searches: Search[] = []
  const sets = classOrder.map((label, done) => {
    context.progress(done / classes.length)
    const subset = new Subset(training, code, label, candidates[label], emptyFit(label))
    searches.push({ outcome: classes[label], ...shorten(subset, settings, context) })
    return subset.members()
  })
  const ordered = orderSets(training, sets)
  const otherwise = defaultClass(training, ordered.uncovered)
  return { chosen: withoutHarmful(training, ordered.rules, otherwise), otherwise, searches }
}

function chooseByRank(training: Training, candidates: readonly Candidate[][]): Choice {
  const all = training.classOrder.flatMap((label) => candidates[label])
  const otherwise = defaultClass(training, training.rows)
  const chosen = rankedList(training, all, otherwise)
  return { chosen, otherwise, searches: [], ranking: { candidates: all.length } }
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
