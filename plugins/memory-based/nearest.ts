import type { Classifier, Context, Prediction, Table, View } from '../../src/sdk'
import { firstNumbers } from '../library/splitter'
import { summariseMemory, type Memory } from './memory'
import { queriesOf } from './queries'
import { Recall } from './recall'
import { memoryViews } from './views/model'
import { neighbourViews } from './views/neighbours'

/** All of a classifier but its training, for the learners whose model is a memory. */
export const nearestNeighbours = {
  predict(memory: Memory, items: Table, context: Context): Prediction[] {
    const { queries, queryOf } = queriesOf(memory, items)
    return byRow(new Recall(memory, queries, context).predictAll(), queryOf)
  },
  explain: (memory: Memory, item: Table, context: Context): View[] =>
    explainQuery(new Recall(memory, queriesOf(memory, item).queries, context), 0),
  summarise: summariseMemory,
  views: memoryViews,
} satisfies Omit<Classifier<Memory>, 'train'>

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
  const [decision] = recall.decide(Int32Array.of(query), recall.finder.among(among))
  return neighbourViews(recall, query, decision, among)
}
