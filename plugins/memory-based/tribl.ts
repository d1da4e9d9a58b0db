import type { Classifier, Context, Labelled, Prediction, SettingsOf } from '../../src/sdk'
import { byWeight } from '../library/features'
import { firstNumbers, Splitter } from '../library/splitter'
import { Tally } from '../library/votes'
import { memorise, summariseMemory, type Memory, type NeighbourSettings } from './memory'
import { byRow, explainQuery } from './nearest'
import { queriesOf, type Queries } from './queries'
import { Recall } from './recall'
import type { tribl2Settings, triblSettings } from './settings'
import { memoryViews } from './views/model'
import { pathView, type Step } from './views/path'

interface Hybrid extends Memory {
  /** TRIBL: neighbours are sought below this level. TRIBL2 has none, and seeks them at the first mismatch. */
  readonly levels?: number
}

/** Where some queries leave the tree. */
interface Exit {
  readonly level: number
  /** The exemplars that share the queries' first `level` values. */
  readonly exemplars: Int32Array
  readonly queries: Int32Array
}

const hybrid: Omit<Classifier<Hybrid>, 'train'> = {
  predict(model, items, context) {
    const { queries, queryOf } = queriesOf(model, items)
    const recall = new Recall(model, queries, context)
    const tally = new Tally(model.frequencies)
    const predictions = new Array<Prediction>(queries.size)
    let done = 0
    descend(model, queries, (exit) => {
      if (seeksNeighbours(model, exit)) {
        const decisions = recall.decide(exit.queries, recall.finder.among(exit.exemplars))
        decisions.forEach(({ prediction }, at) => (predictions[exit.queries[at]] = prediction))
      } else {
        const majority = count(model, exit.exemplars, tally).prediction()
        for (const query of exit.queries) predictions[query] = majority
      }
      context.progress((done += exit.queries.length) / queries.size)
    })
    return byRow(predictions, queryOf)
  },

  explain(model, item, context) {
    const { queries } = queriesOf(model, item)
    const values = queries.columns.map((column, offset) => column.values[queries.vectors[offset]])
    const tally = new Tally(model.frequencies)
    const steps: Step[] = []
    const exits: Exit[] = []
    descend(
      model,
      queries,
      (exit) => exits.push(exit),
      (exemplars) => {
        steps.push({ counts: count(model, exemplars, tally).entries(), label: tally.winner() })
      },
    )
    const [exit] = exits
    if (!seeksNeighbours(model, exit))
      return [pathView(model, values, steps, 'no match: the answer above stands')]
    const path = pathView(model, values, steps, 'neighbours decide from here')
    return [path, ...explainQuery(new Recall(model, queries, context), 0, exit.exemplars)]
  },

  summarise: summariseMemory,
  views: memoryViews,
}

/** TRIBL: IGTREE on the heaviest features, then IB1 among the instances that match on those. */
export const tribl: Classifier<Hybrid, SettingsOf<typeof triblSettings>> = {
  ...hybrid,
  train(data, settings, context) {
    const memory = memoriseInTreeOrder(data, settings, context)
    return { ...memory, levels: Math.min(settings.levels, memory.features.length) }
  },
}

/** TRIBL2: IGTREE up to the first mismatch, then IB1 among the instances that matched so far. */
export const tribl2: Classifier<Hybrid, SettingsOf<typeof tribl2Settings>> = {
  ...hybrid,
  train: (data, settings, context) =>
    memoriseInTreeOrder(data, { ...settings, exactMatch: true }, context),
}

function memoriseInTreeOrder(
  data: Labelled,
  settings: NeighbourSettings,
  context: Context,
): Memory {
  const { memory } = memorise(data, settings, context, byWeight)
  const { rules } = memory
  return { ...memory, rules: { ...rules, exact: rules.exact === 'first' ? 'alone' : rules.exact } }
}

function seeksNeighbours({ levels, features }: Hybrid, { level }: Exit): boolean {
  return level < features.length && (levels === undefined || level === levels)
}

function count({ exemplars }: Hybrid, members: Int32Array, tally: Tally): Tally {
  tally.clear()
  for (const exemplar of members) tally.add(exemplars.labels[exemplar], exemplars.counts[exemplar])
  return tally
}

/** Takes all queries down the tree together, building only the branches that they follow. */
function descend(
  model: Hybrid,
  queries: Queries,
  leave: (exit: Exit) => void,
  pass?: (exemplars: Int32Array) => void,
): void {
  const { size, width, vectors } = model.exemplars
  const keyCount = Math.max(...queries.columns.map(({ values }) => values.length))
  const stored = new Splitter(firstNumbers(size), keyCount)
  const asked = new Splitter(firstNumbers(queries.size), keyCount)

  function visit(level: number, from: number, to: number, first: number, last: number): void {
    const exemplars = stored.rows.subarray(from, to)
    pass?.(exemplars)
    if (level === (model.levels ?? width))
      return leave({ level, exemplars, queries: asked.rows.subarray(first, last) })

    const branches = stored.split(from, to, { codes: vectors, stride: width, offset: level })
    const unmatched: number[] = []
    let next = 0
    for (const { key, start, end } of asked.split(first, last, {
      codes: queries.vectors,
      stride: width,
      offset: level,
    })) {
      while (next < branches.length && branches[next].key < key) next++
      if (branches[next]?.key === key)
        visit(level + 1, branches[next].start, branches[next].end, start, end)
      else for (let at = start; at < end; at++) unmatched.push(asked.rows[at])
    }
    if (unmatched.length > 0) leave({ level, exemplars, queries: new Int32Array(unmatched) })
  }
  visit(0, 0, size, 0, queries.size)
}
