import type { Classifier, Context, Labelled } from '../../src/sdk'
import { exemplarsOf, memorise, rulesOf, type Counts, type Memory } from './memory'
import {
  explainQuery,
  heldOutByRules,
  heldOutNeighbours,
  heldOutRecall,
  nearestNeighbours,
  predictByRules,
} from './nearest'
import type { Ib1Settings } from './settings'
import { sharingSearches } from './sharing'

/**
 * IB1 (Aha, Kibler and Albert 1991) as TiMBL has it: stores every instance, and lets those at the
 * k smallest distances vote.
 */
export const ib1: Classifier<Memory, Ib1Settings> = {
  ...nearestNeighbours,
  train,
  predictEach: sharingSearches<Memory, Ib1Settings>({ train, rulesOf, predictByRules }),

  leaveOneOut: {
    predict: (memory, data, context) => heldOutByRules(memory, [memory.rules], data, context)[0],
    predictEach: (data, candidates, context) =>
      sharingSearches<Memory, Ib1Settings>({
        train,
        rulesOf,
        predictByRules: (memory, ruleSets, _items, own) =>
          heldOutByRules(memory, ruleSets, data, own),
      })(data, candidates, data, context),
    neighbours: heldOutNeighbours,
    explain: (memory, data, row, context) =>
      explainQuery(
        heldOutRecall(memory, context),
        exemplarsOf(data, memory.features).exemplarOf[row],
      ),
  },
}

function train(data: Labelled, settings: Ib1Settings, context: Context, counts?: Counts): Memory {
  const { memory, exemplarOf } = memorise(data, settings, context, counts)
  const differences = { ...memory.differences, sloppy: settings.sloppy }
  if (!data.weights || !settings.exemplarWeights) return { ...memory, differences }

  // Backwards, so that of duplicates the first one's weight stays.
  const exemplarWeights = new Float64Array(memory.exemplars.size)
  for (let row = data.rows - 1; row >= 0; row--)
    exemplarWeights[exemplarOf[row]] = data.weights[row]
  if (data.weights.some((weight, row) => weight !== exemplarWeights[exemplarOf[row]])) {
    context.note('Some identical instances have different exemplar weights. The first one counts.')
  }
  return {
    ...memory,
    differences,
    exemplarWeights,
    rules: { ...memory.rules, groupsAsMet: false },
  }
}
