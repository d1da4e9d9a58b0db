import type {
  Classifier,
  Context,
  Labelled,
  Neighbour,
  Prediction,
  Table,
  View,
} from '../../src/sdk'
import { firstNumbers } from '../library/splitter'
import { exemplarsOf, summariseMemory, type Memory, type VoteRules } from './memory'
import { heldOutQueries, queriesOf } from './queries'
import { Recall } from './recall'
import { memoryViews } from './views/model'
import { neighbourViews } from './views/neighbours'
import { neighboursOf } from './voters'

/** All of a classifier but its training, for the learners whose model is a memory. */
export const nearestNeighbours = {
  predict: (memory: Memory, items: Table, context: Context): Prediction[] =>
    predictByRules(memory, [memory.rules], items, context)[0],
  explain: (memory: Memory, item: Table, context: Context): View[] =>
    explainQuery(new Recall(memory, queriesOf(memory, item).queries, context), 0),
  neighbours(memory: Memory, items: Table, context: Context): Neighbour[][] {
    const { queries, queryOf } = queriesOf(memory, items)
    return amongAll(new Recall(memory, queries, context), queryOf, context)
  },
  summarise: summariseMemory,
  views: memoryViews,
} satisfies Omit<Classifier<Memory>, 'train'>

/** The items' predictions for each set of rules. */
export function predictByRules(
  memory: Memory,
  ruleSets: VoteRules[],
  items: Table,
  context: Context,
): Prediction[][] {
  const { queries, queryOf } = queriesOf(memory, items)
  return new Recall(memory, queries, context).predictAll(ruleSets).map((own) => byRow(own, queryOf))
}

/** The same for the training rows, each as if the memory lacked it. */
export function heldOutByRules(
  memory: Memory,
  ruleSets: VoteRules[],
  data: Labelled,
  context: Context,
): Prediction[][] {
  const { exemplarOf } = exemplarsOf(data, memory.features)
  return heldOutRecall(memory, context)
    .predictAll(ruleSets)
    .map((own) => byRow(own, exemplarOf))
}

export function heldOutNeighbours(memory: Memory, data: Labelled, context: Context): Neighbour[][] {
  const { exemplarOf } = exemplarsOf(data, memory.features)
  return amongAll(heldOutRecall(memory, context), exemplarOf, context)
}

function amongAll(recall: Recall, queryOf: Int32Array, context: Context): Neighbour[][] {
  const [queries, exemplars] = [recall.queries, recall.memory.exemplars].map(({ size }) =>
    firstNumbers(size),
  )
  return neighboursOf(recall, [{ queries, exemplars }], queryOf, context)
}

export function heldOutRecall(memory: Memory, context: Context): Recall {
  return new Recall(memory, heldOutQueries(memory), context)
}

export function byRow(predictions: readonly Prediction[], queryOf: Int32Array): Prediction[] {
  const rows: Prediction[] = []
  for (let row = 0; row < queryOf.length; row++) rows.push(predictions[queryOf[row]])
  return rows
}

export function explainQuery(
  recall: Recall,
  query: number,
  among = firstNumbers(recall.memory.exemplars.size),
): View[] {
  const decision = recall.explain(query, recall.finder.among(among))
  return neighbourViews(recall, query, decision, among)
}
