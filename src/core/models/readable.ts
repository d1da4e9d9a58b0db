// What Kindred adds to a learner's views from what it knows of the training data.
import type { Column, Examples, FeatureTable, View, WordPlaces } from '../../sdk'
import { citerOf, type Origins } from '../data/origins'
import { withNaturalClasses } from './natural-classes'

export const EXAMPLES = 'Examples'
const MOST_CITED = 3

export interface Training {
  /** With their values in the training data. */
  readonly features: readonly Pick<Column, 'name' | 'values'>[]
  readonly featureTable?: FeatureTable
  /** These two are asked for only if a view needs them. */
  places(): WordPlaces | undefined
  origins(): Origins | undefined
  /** A training row that is being explained as if it had been left out. */
  readonly heldOut?: number
}

/** The views with their natural classes, their patterns, and the words or lines of their examples. */
export function readableViews(views: readonly View[], training: Training): View[] {
  let cite: ReturnType<typeof citerOf> | undefined
  const citations = ({ rows }: Examples, count: number): string[][] | undefined => {
    if (!cite) {
      const origins = training.origins()
      if (!origins) return undefined
      cite = citerOf(origins)
    }
    return Array.from({ length: count }, (_, at) => {
      const own = (rows[at] ?? []).filter((row) => row !== training.heldOut)
      return [...new Set(own.flatMap((row) => cite?.(row) ?? []))].slice(0, MOST_CITED)
    })
  }
  return withNaturalClasses(views, training.features, training.featureTable).map((view): View => {
    if (view.kind === 'table') {
      const { examples, ...table } = { ...view, innerExamples: undefined }
      const cited = examples && citations(examples, table.rows.length)
      if (!cited) return table
      const { heading = EXAMPLES, column = table.columns.length } = examples
      return {
        ...table,
        columns: table.columns.toSpliced(column, 0, heading),
        rows: table.rows.map((row, at) => row.toSpliced(column, 0, cited[at].join('; '))),
      }
    }
    if (view.kind !== 'rule-list') return view
    const { examples, ...list } = { ...view, innerExamples: undefined }
    const cited = examples && citations(examples, list.rules.length)
    const places = list.features || list.wording !== 'if-then' ? undefined : training.places()
    const isTested = (subject: string): boolean =>
      [places?.before, places?.focus, places?.after].flat().includes(subject)
    const hasPatterns = list.rules.some(({ conditions }) =>
      conditions.some(({ subject }) => isTested(subject)),
    )
    return { ...list, ...(cited && { cited }), ...(hasPatterns && { places }) }
  })
}
