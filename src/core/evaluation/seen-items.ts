// Test items that training has too, on which a learner needs only to remember.
import type { Column } from '../../sdk'
import { withoutCase } from '../data/column'
import { featuresOf, wordColumn, type Dataset } from '../data/dataset'
import { agreeingWithAny, hashesOf, typesOf } from '../data/types'
import { memoised } from '../memoised'
import { NEW, SEEN } from '../outcomes/familiarity'
import { hasWholeForms, inputOf } from '../outcomes/form/spelling'
import { linkedGroups } from '../splits/groups'
import type { Fold } from '../splits/split'

/** A worker runs many folds of one dataset. */
const itemsIn = memoised((dataset: Dataset) => {
  const word = wordOf(dataset)
  const columns = word ? [withoutCase(word)] : featuresOf(dataset)
  const cells = columns.map(({ codes }) => codes)
  return { columns, cells, hashes: hashesOf(cells, dataset.rows) }
})

/** For each test row of a fold, whether a training row has its word or, without words, its features. */
export function seenItemsOf(dataset: Dataset, fold: Fold): string {
  const { columns, cells, hashes } = itemsIn(dataset)
  const isSeen = fold.leaveOneOut
    ? seenOutsideGroup(dataset, columns, fold)
    : agreeingWithAny(cells, hashes, fold.test, fold.train)
  const marks = [NEW, SEEN].map((mark) => mark.charCodeAt(0))
  return new TextDecoder().decode(isSeen.map((seen) => marks[seen]))
}

function seenOutsideGroup(dataset: Dataset, columns: Column[], { train, test }: Fold): Uint8Array {
  const { typeOf, firstRows } = typesOf(columns, dataset.rows)
  const trained = new Int32Array(firstRows.length)
  const count = (rows: ArrayLike<number>, change: number): void => {
    for (let at = 0; at < rows.length; at++) trained[typeOf[rows[at]]] += change
  }

  count(train, 1)
  const isSeen = new Uint8Array(dataset.rows)
  for (const rows of linkedGroups(dataset, test) ?? Array.from(test, (row) => [row])) {
    count(rows, -1)
    for (const row of rows) isSeen[row] = Number(trained[typeOf[row]] > 0)
    count(rows, 1)
  }
  return Uint8Array.from(test, (row) => isSeen[row])
}

/** What a seen item shares with a training item. */
export function whatIsSeen(dataset: Dataset): string {
  if (!wordOf(dataset)) return 'the same features'
  return wordOf(dataset)?.name.toLowerCase() === 'lemma' ? 'the same lemma' : 'the same word'
}

/** A lemma is seen even if training has it only with other features. */
function wordOf(dataset: Dataset): Column | undefined {
  return wordColumn(dataset) ?? (hasWholeForms(dataset) ? inputOf(dataset) : undefined)
}
