import type { Classifier, Rule, SettingsOf } from '../../src/sdk'
import { Grower } from './covering/grower'
import { accuracy, bestStart, precision, weigh } from './covering/pruning'
import { PRUNING, Remainder } from './covering/remainder'
import { Theory } from './covering/theory'
import { Cover } from './lists/cover'
import {
  activeRules,
  decisionList,
  editedList,
  listMethods,
  type DecisionList,
} from './lists/decision-list'
import { explanation, listView } from './lists/views'
import { RowIndex } from './row-index'
import type { ripperSettings } from './settings'
import { nameOfAll, ruleOf } from './terms'
import { classWeights, prepare, ROUNDING, type Training } from './training'

/** Adding rules stops when the description is this many bits longer than it has been. */
const SURPLUS_BITS = 64

interface Learning {
  readonly training: Training
  readonly index: RowIndex
  readonly grower: Grower
  readonly random: () => number
}

/** RIPPER (Cohen 1995): rules for each class in turn, from the rarest, on what earlier rules leave. */
export const ripper: Classifier<DecisionList, SettingsOf<typeof ripperSettings>> = {
  train(data, settings, context) {
    const { minimumCases, optimisations } = settings
    const training = prepare(data, settings)
    const grower = new Grower(training, minimumCases)
    const learning = {
      training,
      index: new RowIndex(training),
      grower,
      random: () => context.random(),
    }
    const frequencies = classWeights(training, training.rows)
    const [commonest, ...others] = training.classOrder.toSorted(
      (a, b) => frequencies[b] - frequencies[a],
    )

    const rules: Rule[] = []
    let left = training.rows
    others.reverse().forEach((label, done) => {
      const theory = new Theory(training, label, left)
      addRules(theory, learning)
      for (let round = 0; round < optimisations; round++) {
        context.progress((done + (round + 1) / (optimisations + 1)) / others.length)
        optimise(theory, learning)
        addRules(theory, learning)
      }
      for (const { terms } of theory.rules) rules.push(ruleOf(training, terms, label))
      left = theory.cover.uncovered(left)
    })
    return decisionList(rules, training.classes[commonest], data)
  },

  ...listMethods,
  summarise: (list) => ({ size: activeRules(list).length }),
  views: (list) => [listView(list)],
  explain: explanation,
  withRules: editedList,
}

/** Grows and prunes rules for the uncovered instances, then deletes those that do not pay. */
function addRules(theory: Theory, { training, index, grower, random }: Learning): void {
  const { label, cover } = theory
  let shortest = theory.length
  const left = new Remainder(training, index, label, theory.rows)
  for (const { rows } of theory.rules) left.remove(rows)
  while (cover.fit.falseNegatives > ROUNDING && theory.length <= shortest + SURPLUS_BITS) {
    left.setAside(random)
    const grown = grower.grow([], left)
    if (grown.length === 0) break
    const pruning = left.rowsWhere([grown[0]], PRUNING)
    const rule = theory.ruleFrom(bestStart(training, grown, pruning, label, precision), left)
    if (accuracy(...weigh(training, cover.uncovered(rule.rows), label)) <= ROUNDING) break
    theory.add(rule)
    left.remove(rule.rows)
    shortest = Math.min(shortest, theory.length)
  }
  theory.compress()
}

/** Of each rule, an extension of it and a new one, keeps what gives the shortest description. */
function optimise(theory: Theory, { training, index, grower, random }: Learning): void {
  const { label, rules } = theory
  const left = new Remainder(training, index, label, theory.rows)
  const later = new Cover(training, label, theory.emptyFit)
  for (const { rows } of rules) later.change(rows, 1)

  for (let place = 0; place < rules.length; place++) {
    let best = rules[place]
    later.change(best.rows, -1)
    left.setAside(random)
    let shortest = theory.compressedLength(place + 1)
    for (const start of [best.terms, []]) {
      const grown = grower.grow(start, left)
      if (grown.length === 0) continue
      const undecided = later.uncovered(left.rowsWhere([grown[0]], PRUNING))
      const terms = bestStart(training, grown, undecided, label, accuracy)
      if (nameOfAll(terms) === nameOfAll(best.terms)) continue
      theory.replace(place, theory.ruleFrom(terms, left))
      const length = theory.compressedLength(place + 1)
      if (length < shortest - ROUNDING) [best, shortest] = [rules[place], length]
    }
    theory.replace(place, best)
    left.remove(best.rows)
  }
}
