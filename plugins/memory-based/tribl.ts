import type {
  Classifier,
  Context,
  Labelled,
  LeaveOneOut,
  Neighbour,
  Prediction,
  SettingsOf,
  Table,
} from '../../src/sdk'
import { byWeight, isBySize, type Feature } from '../library/features'
import { fillInParts } from '../library/parts'
import type { NumberSettings } from '../library/settings'
import { firstNumbers, Splitter } from '../library/splitter'
import { Tally } from '../library/votes'
import { cutsOf } from './cuts'
import { featureOrders, firstOfEachClass, unsureRows } from './held-out-order'
import {
  exemplarsOf,
  memorise,
  rulesOf,
  summariseMemory,
  type Counts,
  type Memory,
  type NeighbourSettings,
  type OwnRules,
  type VoteRules,
} from './memory'
import { byRow, explainQuery } from './nearest'
import { heldOutQueries, queriesOf, type Queries } from './queries'
import { rangeOf, valuesOf, type Cuts } from '../library/ranges'
import { Recall } from './recall'
import type { tribl2Settings, triblSettings } from './settings'
import { sharingSearches } from './sharing'
import { memoryViews, rangeViews } from './views/model'
import { pathView, type Step } from './views/path'
import { neighboursOf, type Search } from './voters'

interface Hybrid extends Memory {
  /** TRIBL: neighbours are sought below this level. TRIBL2 has none, and seeks them at the first mismatch. */
  readonly levels?: number
  /** The tree follows ranges of these features, and neighbours are still found by their size. */
  readonly cuts?: Cuts
}

/** Where some queries leave the tree. */
interface Exit {
  readonly level: number
  /** The exemplars that share the queries' first `level` values. */
  readonly exemplars: Int32Array
  readonly queries: Int32Array
}

const hybrid: Omit<Classifier<Hybrid>, 'train'> = {
  predict: (model, items, context) => predictByRules(model, [model.rules], items, context)[0],

  explain(model, item, context) {
    const { queries } = queriesOf(model, item)
    const values = valuesOf(item, model.features, model.cuts)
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

  neighbours: (model, items, context) => neighboursBelow(model, queriesOf(model, items), context),
  summarise: summariseMemory,
  views: (model) => [...memoryViews(model), ...rangeViews(model, model.cuts)],
}

const leaveOneOut: LeaveOneOut<Table, Hybrid> = {
  predict: (model, data, context) =>
    byRow(
      answer(model, [model.rules], heldOutQueries(model), context)[0],
      exemplarsOf(data, model.features).exemplarOf,
    ),

  neighbours(model, data, context) {
    const queryOf = exemplarsOf(data, model.features).exemplarOf
    return neighboursBelow(model, { queries: heldOutQueries(model), queryOf }, context)
  },

  retrained(model, data) {
    const tree = { ...model, weighting: model.weighting.weighting }
    const unsure = new Set([...unsureRows(tree, data), ...firstOfEachClass(data)])
    const rows = firstNumbers(data.rows)
    // A lot is drawn by the values' codes, which any row may change.
    if (unsure.size === data.rows || model.rules.ties === 'random') return rows
    const featuresWithout = featureOrders(tree, data)
    const isMoved = ({ index }: Pick<Feature, 'index'>, at: number): boolean =>
      index !== model.features[at].index
    return rows.filter((row) => unsure.has(row) || featuresWithout(row).some(isMoved))
  },
}

/** TRIBL: IGTREE on the heaviest features, then IB1 among the instances that match on those. */
export const tribl = hybridOf<SettingsOf<typeof triblSettings>>(
  (settings) => settings,
  (memory, data, settings) => {
    const inTree = memory.features.slice(0, settings.levels)
    return { ...memory, levels: inTree.length, cuts: cutAmounts(data, inTree, settings) }
  },
)

/** TRIBL2: IGTREE up to the first mismatch, then IB1 among the instances that matched so far. */
export const tribl2 = hybridOf<SettingsOf<typeof tribl2Settings>>(
  (settings) => ({ ...settings, exactMatch: true }),
  (memory, data, settings) => ({ ...memory, cuts: cutAmounts(data, memory.features, settings) }),
)

function hybridOf<Chosen extends Omit<NeighbourSettings, 'exactMatch'>>(
  completed: (settings: Chosen) => NeighbourSettings,
  withTree: (memory: Memory, data: Labelled, settings: Chosen) => Hybrid,
): Classifier<Hybrid, Chosen> {
  function train(data: Labelled, settings: Chosen, context: Context, counts?: Counts): Hybrid {
    const { memory } = memorise(data, completed(settings), context, counts, byWeight)
    return withTree({ ...memory, rules: withoutSecondRing(memory.rules) }, data, settings)
  }
  const predictEach = sharingSearches({
    train,
    rulesOf: (settings, context) => withoutSecondRing(rulesOf(completed(settings), context)),
    predictByRules,
  })
  return { ...hybrid, train, predictEach, leaveOneOut }
}

function predictByRules(
  model: Hybrid,
  ruleSets: VoteRules[],
  items: Table,
  context: Context,
): Prediction[][] {
  const { queries, queryOf } = queriesOf(model, items)
  return answer(model, ruleSets, queries, context).map((own) => byRow(own, queryOf))
}

/** A query that the tree answers by itself has none. */
function neighboursBelow(
  model: Hybrid,
  { queries, queryOf }: ReturnType<typeof queriesOf>,
  context: Context,
): Neighbour[][] {
  const searches: Search[] = []
  descend(model, queries, (exit) => seeksNeighbours(model, exit) && searches.push(exit))
  return neighboursOf(new Recall(model, queries, context), searches, queryOf, context)
}

function answer(
  model: Hybrid,
  ruleSets: VoteRules[],
  queries: Queries,
  context: Context,
): Prediction[][] {
  const recall = new Recall(model, queries, context)
  const majorities = majoritiesOf(model)
  const predictions = ruleSets.map(() => new Array<Prediction>(queries.size))
  /** The queries that seek neighbours, exit by exit, and where each exit's end. */
  const seekers = new Int32Array(queries.size)
  const searches: { exemplars: Int32Array; end: number }[] = []
  let sought = 0
  descend(model, queries, (exit) => {
    if (seeksNeighbours(model, exit)) {
      seekers.set(exit.queries, sought)
      searches.push({ exemplars: exit.exemplars, end: (sought += exit.queries.length) })
    } else {
      const majorityWithout = majorities(exit.exemplars)
      for (const query of exit.queries) {
        const majority = majorityWithout(queries.labels?.[query])
        for (const own of predictions) own[query] = majority
      }
    }
  })
  const all = {
    places: seekers.subarray(0, sought),
    least: recall.finder.leastBatch(model.rules.k),
  }
  fillInParts(predictions, all, context, (stretch, start) => {
    let done = start
    for (const { exemplars, end } of searches) {
      const asked = stretch.subarray(done - start, Math.max(done, end) - start)
      if (asked.length === 0) continue
      recall.predictInto(predictions, ruleSets, asked, recall.finder.scopeOf(exemplars))
      context.progress((done += asked.length) / sought)
    }
  })
  return predictions
}

/** Gives the commonest class of some exemplars, without any instance of theirs that has a class. */
function majoritiesOf(model: Hybrid): (members: Int32Array) => (heldOut?: number) => Prediction {
  const frequencies = model.frequencies.slice()
  const tally = new Tally(frequencies)
  return (members) => {
    const entries = count(model, members, tally).entries()
    const known = new Map<number, Prediction>()
    return (heldOut = -1) => {
      const found = known.get(heldOut)
      if (found) return found
      tally.clear()
      for (let at = 0; at < entries.length; at += 2) {
        const instances = entries[at + 1] - Number(entries[at] === heldOut)
        if (instances > 0) tally.add(entries[at], instances)
      }
      if (heldOut >= 0) frequencies[heldOut]--
      const majority = tally.prediction()
      if (heldOut >= 0) frequencies[heldOut]++
      known.set(heldOut, majority)
      return majority
    }
  }
}

function cutAmounts(data: Labelled, inTree: readonly Feature[], { numbers }: NumberSettings): Cuts {
  const cuts = data.features.map((): Cuts[number] => null)
  for (const feature of inTree) {
    if (numbers === 'amounts' && isBySize(feature.metric))
      cuts[feature.index] = cutsOf(
        feature.table,
        feature.numbers,
        data.classes.values.length,
        false,
      )
  }
  return cuts
}

/** Here a tie among exact matches calls in no further ring. */
function withoutSecondRing<Rules extends OwnRules>(rules: Rules): Rules {
  return { ...rules, exact: rules.exact === 'first' ? 'alone' : rules.exact }
}

/** Instances that match an item all the way down are equally near, unless they only share its ranges. */
function seeksNeighbours({ levels, features, cuts = [] }: Hybrid, { level }: Exit): boolean {
  return (
    (level < features.length || cuts.some(Boolean)) && (levels === undefined || level === levels)
  )
}

function count({ exemplars }: Hybrid, members: Int32Array, tally: Tally): Tally {
  tally.clear()
  for (const exemplar of members) tally.add(exemplars.labels[exemplar], exemplars.counts[exemplar])
  return tally
}

/** What the tree branches on: the vectors, with ranges in place of the numbers that are cut. */
function keysOf(
  { features, cuts: all = [] }: Hybrid,
  vectors: Int32Array,
  { columns }: Queries,
): Int32Array {
  if (!all.some(Boolean)) return vectors
  return vectors.map((code, at) => {
    const offset = at % features.length
    const cuts = all[features[offset].index]
    return cuts ? rangeOf(columns[offset].numbers[code] ?? NaN, cuts) : code
  })
}

/** Takes all queries down the tree together, building only the branches that they follow. */
function descend(
  model: Hybrid,
  queries: Queries,
  leave: (exit: Exit) => void,
  pass?: (exemplars: Int32Array) => void,
): void {
  const { size, width } = model.exemplars
  const [storedKeys, askedKeys] = [model.exemplars, queries].map(({ vectors }) =>
    keysOf(model, vectors, queries),
  )
  // The key for a missing number is one more than there can be ranges.
  const keyCount = 1 + Math.max(...queries.columns.map(({ values }) => values.length))
  const stored = new Splitter(firstNumbers(size), keyCount)
  const asked = new Splitter(firstNumbers(queries.size), keyCount)

  /** A held-out query follows its own exemplar, so a branch of one instance is there only for it. */
  const isOwnBranch = ({ start, end }: { start: number; end: number }): boolean =>
    queries.heldOut && end - start === 1 && model.exemplars.counts[stored.rows[start]] === 1

  function visit(level: number, from: number, to: number, first: number, last: number): void {
    const exemplars = stored.rows.subarray(from, to)
    pass?.(exemplars)
    if (level === (model.levels ?? width))
      return leave({ level, exemplars, queries: asked.rows.subarray(first, last) })

    const branches = stored.split(from, to, { codes: storedKeys, stride: width, offset: level })
    const unmatched: number[] = []
    let next = 0
    for (const { key, start, end } of asked.split(first, last, {
      codes: askedKeys,
      stride: width,
      offset: level,
    })) {
      while (next < branches.length && branches[next].key < key) next++
      if (branches[next]?.key === key && !isOwnBranch(branches[next]))
        visit(level + 1, branches[next].start, branches[next].end, start, end)
      else for (let at = start; at < end; at++) unmatched.push(asked.rows[at])
    }
    if (unmatched.length > 0) leave({ level, exemplars, queries: new Int32Array(unmatched) })
  }
  visit(0, 0, size, 0, queries.size)
}
