import { cellOf } from '../../core/data/column'
import { classesOf, featuresOf, type Dataset } from '../../core/data/dataset'
import { namingColumn } from '../../core/data/origins'
import { placeOf } from '../../core/data/sheet'
import { counted, listed } from '../../core/wording'
import type { View } from '../../sdk'

const MOST_NAMED = 5

/** An explanation that begins by naming the training rows that have the same features as its row. */
export function withTwins(views: View[], dataset: Dataset, row: number, train: Int32Array): View[] {
  const features = featuresOf(dataset)
  const twins = train.filter((other) => features.every(({ codes }) => codes[other] === codes[row]))
  if (twins.length === 0 || views.length === 0) return views

  const names = namingColumn(dataset)
  const nameOf = (twin: number): string => {
    const { file, line } = placeOf(dataset, twin)
    const name = names && cellOf(names, twin)
    const where = file === placeOf(dataset, row).file ? '' : ` of ${file}`
    return `${name ? `“${name}” on ` : ''}line ${line}${where} (${dataset.provenance?.outcome ?? 'class'} ${cellOf(classesOf(dataset), twin)})`
  }
  const subject =
    twins.length === 1 ? 'A training row has' : `${counted(twins.length, 'training row')} have`
  const sentence = `${subject} the same features: ${listed(Array.from(twins, nameOf), MOST_NAMED)}.`
  const [first, ...others] = views
  return [{ ...first, note: first.note ? `${sentence} ${first.note}` : sentence }, ...others]
}
