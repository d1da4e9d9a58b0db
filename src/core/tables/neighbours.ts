// The neighbours of every test item, and the distance to the nearest: TiMBL's `+v n` and `+v di`.
import type { Neighbour } from '../../sdk'
import { originOf, originsOf, type Origin } from '../data/origins'
import type { Dataset } from '../data/dataset'
import { uniqueNames } from '../data/sheet'
import { outcomeOf } from '../outcomes'
import type { Cell } from '../outcomes/outcome'
import type { NumberedFold } from '../studies/results'
import { LEARNER_ID } from '../studies/run-names'

/** A training row as its learner was shown it. */
export interface TrainingRow extends Origin {
  readonly class: string
  readonly values: ReadonlyMap<string, string>
}

/** What voted on a test row or, where a word is predicted letter by letter, on a part of it. */
export interface Neighbourhood {
  /** The row's position among the fold's test rows. */
  readonly item: number
  readonly part: string
  readonly neighbours: readonly Neighbour[]
  /** The training rows that they name. */
  readonly rows: ReadonlyMap<number, TrainingRow>
  readonly features: readonly string[]
}

/** A run with the names that its lines start with. */
export interface NamedRun<Fold = NumberedFold> {
  readonly dataset: Dataset
  readonly names: readonly [dataset: string, label: string, id: string]
  readonly folds: readonly Fold[]
}

export const RUN_COLUMNS = ['dataset', 'learner', LEARNER_ID]

type SearchedRun = NamedRun<NumberedFold & { readonly found: readonly Neighbourhood[] }>

const ITEM_COLUMNS = [...RUN_COLUMNS, 'fold', 'file', 'line', 'item', 'part', 'gold', 'predicted']
const NEIGHBOUR_COLUMNS = [
  ...['ring', 'distance', 'instances', 'votes'],
  ...['neighbour', 'neighbour_file', 'neighbour_line', 'neighbour_class'],
]

/** A header, and a line for each item. One that a tree answered has no distance. */
export function* distanceRows(runs: readonly SearchedRun[]): Generator<Cell[]> {
  yield [...ITEM_COLUMNS, 'distance']
  for (const [cells, { neighbours }] of itemsOf(runs))
    yield [...cells, neighbours.at(0)?.distance ?? '']
}

/** A header, and a line for each neighbour of each item, with the neighbour's features. */
export function* neighbourRows(runs: readonly SearchedRun[]): Generator<Cell[]> {
  const found = runs.flatMap(({ folds }) => folds.flatMap((fold) => fold.found))
  const features = [...new Set([...new Set(found.map((one) => one.features))].flat())]
  yield uniqueNames([...ITEM_COLUMNS, ...NEIGHBOUR_COLUMNS, ...features])
  for (const [cells, { neighbours, rows }] of itemsOf(runs)) {
    for (const { row, ring, distance, instances, votes } of neighbours) {
      const { word, file, line, class: label, values } = rows.get(row) as TrainingRow
      yield [
        ...[...cells, ring, distance, instances, votes, word, file, line, label],
        ...features.map((name) => values.get(name) ?? ''),
      ]
    }
  }
}

function* itemsOf(runs: readonly SearchedRun[]): Generator<[Cell[], Neighbourhood]> {
  for (const { dataset, names, folds } of runs) {
    const origins = originsOf(dataset)
    for (const fold of folds) {
      const { gold, predicted } = outcomeOf(dataset).answers(dataset, fold)
      for (const found of fold.found) {
        const { item, part } = found
        const { file, line, word } = originOf(origins, fold.test[item])
        yield [[...names, fold.number, file, line, word, part, gold(item), predicted(item)], found]
      }
    }
  }
}
