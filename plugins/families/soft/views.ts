// What soft families show of themselves, and of their vote on an item.
import { naturalClassesIn, type Table, type TableView, type View } from '../../../src/sdk'
import { countBelow } from '../../library/count-below'
import { firstNumbers } from '../../library/splitter'
import { Tally } from '../../library/votes'
import {
  familyTable,
  nearFamilyTable,
  NO_NUMBER,
  type ShownFamily,
  type ShownSide,
} from '../views/family-table'
import { weightView } from '../views/model'
import { examplesAt } from '../views/shown'
import { valueClassViews } from '../views/value-classes'
import { levelOf, NO_LEVEL, vectorsOf } from './coding'
import type { SoftModel } from './model'
import { Poll, type Ballot } from './poll'
import { classVotes, logAffinity, predictionFrom } from './verdict'
import { REACH, weightOf } from './vote'

const wording = { id: 'families', one: 'Family', many: 'Families' }
const MOST_VOTERS = 20

/** The families as they are listed: the largest first. */
export function listOrder({ members }: SoftModel): Int32Array {
  return firstNumbers(members.length).sort((a, b) => members[b] - members[a] || a - b)
}

/** Gives a function that shows one of the model's families. */
export function showing(model: SoftModel): (family: number) => ShownFamily {
  const { features, starts, codes, cellMasses } = model
  const levels = features.map(({ scale }) => scale?.map((number) => levelOf(number, scale)))
  const sideOf = (side: number, feature: number): ShownSide => {
    const { values, scale } = features[feature]
    const own = codes.subarray(starts[side], starts[side + 1])
    const counts = cellMasses.subarray(starts[side], starts[side + 1])
    const ranks = levels[feature]
    if (!scale || !ranks) return { values: Array.from(own, (code) => values[code]), counts }
    if (own[0] === NO_LEVEL) return NO_NUMBER
    const top = own.findLast((level) => level !== NO_LEVEL) ?? own[0]
    return { low: scale[countBelow(own[0], ranks)], high: scale[countBelow(top + 1, ranks) - 1] }
  }
  return (family) => {
    const first = family * features.length
    return {
      outcome: model.classes[model.labels[family]],
      sides: features.map((_, feature) => sideOf(first + feature, feature)),
      figures: [model.members[family], starts[first + features.length] - starts[first]],
      examples: examplesAt(model.examples, family),
    }
  }
}

export function softViews(model: SoftModel): View[] {
  const shown = {
    wording,
    features: model.features.map(({ name }) => name),
    columns: ['Members', 'Stored values'],
    families: Array.from(listOrder(model), showing(model)),
  }
  const note =
    'Every family votes for its class. A vote is the stronger the more members the family has, and the more of them share the item’s values.'
  const features = model.features.map(({ name }, at) => ({
    name,
    weight: weightOf(model.weights, at),
  }))
  return [
    familyTable({ ...shown, note }),
    stageView(model),
    weightView({ features }),
    powerView(model),
    ...valueClassViews(shown),
  ]
}

function stageView({ stages, kept }: SoftModel): TableView {
  return {
    kind: 'table',
    title: 'How far the families were split',
    note: 'A family stores each of its values once, with a count. The stage with the least loss on training rows that were left out is kept. The vote was fitted to those rows, so the loss is no test result.',
    columns: ['Stage', 'Families', 'Stored values', 'Loss'],
    rows: stages.map(({ families, storedValues, loss }, at) => [
      at === kept ? `${at + 1} (kept)` : `${at + 1}`,
      families,
      storedValues,
      loss,
    ]),
  }
}

function powerView({ features, weights }: SoftModel): TableView {
  return {
    kind: 'table',
    title: 'Rare values and affinities',
    note: 'Where the power of rarity is above 0, sharing a rare value counts for more than sharing a common one. Where that of affinity is, a class gains by having the item’s value in any of its families. Numbers have neither.',
    columns: ['Feature', 'Power of rarity', 'Power of affinity'],
    rows: features.map(({ name, scale }, at) =>
      scale ? [name, '', ''] : [name, weights.rarities[at], weights.affinities[at]],
    ),
  }
}

/** The families that voted on an item, and what became of their votes. */
export function voteViews(model: SoftModel, items: Table, row: number): View[] {
  const width = model.features.length
  const item = vectorsOf(model.features, items).subarray(row * width, (row + 1) * width)
  const ballot = new Poll(model, model.weights).take(item)
  const { count, voters, votes, shares } = ballot
  const total = classVotes(ballot).reduce((sum, one) => sum + one)
  const [order, show] = [listOrder(model), showing(model)]
  const strongest = firstNumbers(count).sort((a, b) => votes[b] - votes[a] || voters[a] - voters[b])
  const families = Array.from(strongest.subarray(0, MOST_VOTERS), (at) => {
    const family = show(voters[at])
    const matches = family.sides.map((side, feature) => {
      if (!side || 'values' in side || item[feature] === NO_LEVEL)
        return shares[at * width + feature] > 0
      const { numbers, codes } = items.features[feature]
      return numbers[codes[row]] >= side.low && numbers[codes[row]] <= side.high
    })
    const figures = [(100 * votes[at]) / total, model.members[voters[at]]]
    return { ...family, figures, matches, place: order.indexOf(voters[at]) }
  })
  const cut = count > MOST_VOTERS ? ` These are the strongest ${MOST_VOTERS} of ${count}.` : ''
  const table = nearFamilyTable({
    wording,
    title: 'Families that voted',
    note: `A vote counts unless the strongest is over ${REACH} times as strong.${cut} The item does not match the marked cells.`,
    features: model.features.map(({ name }) => name),
    columns: ['Votes (%)', 'Members'],
    families,
    item: items.features.map(({ values, codes }) => values[codes[row]]),
    classOf: naturalClassesIn(model.features, model.featureTable),
  })
  return [table, classView(model, ballot, total)]
}

function classView(model: SoftModel, ballot: Ballot, total: number): TableView {
  const { weights, classes, frequencies } = model
  const probabilities = new Map(
    predictionFrom(ballot, weights, new Tally(frequencies)).distribution,
  )
  const sums = classVotes(ballot)
  const logs = sums.map((_, side) => logAffinity(ballot.affinities, side, weights))
  const top = Math.max(...logs)
  return {
    kind: 'table',
    title: 'From votes to probabilities',
    note: `A class’s probability is in proportion to its votes, to the power ${weights.sharpness.toFixed(2)}, times its affinity. That says how usual the item’s values are in the class as a whole, beside the class in which they are most usual.`,
    columns: ['Class', 'Votes (%)', 'Affinity', 'Probability'],
    rows: ballot.classes
      .map((label, side): [string, number, number, number] => [
        classes[label],
        (100 * sums[side]) / total,
        Math.exp(logs[side] - top),
        probabilities.get(label) ?? 0,
      ])
      .sort((a, b) => b[3] - a[3]),
  }
}
