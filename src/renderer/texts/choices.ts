import { isByMorph } from '../../core/formats/interlinear'
import type { Cells, FilledColumns, Suggestion, TextToken } from '../../core/tagging/page'
import { MORPHS, partsOf } from '../../sdk'
import type { Editing } from './editing'

/** An analysis to pick, with a cell for each of its model's columns. */
export interface Choice extends Suggestion {
  readonly model: FilledColumns
}

/** With several models, so that a digit reaches each choice. */
const FEW = 3

/** What the models suggest for a token. For a likely slip, the other tag comes first. */
export function choicesFor({ models, order, slips }: Editing, token: TextToken): Choice[] {
  return models.flatMap((model, at) => {
    const own = token.suggestions[at]
    const slip = slips?.find(({ row, column }) => row === token.row && column === model.column)
    const other = order === 'slips' &&
      slip && {
        cells: own.find(({ tag }) => tag === slip.tag)?.cells ?? { [model.column]: slip.tag },
        tag: slip.tag,
        probability: slip.probability,
      }
    return (other ? [other, ...own.filter(({ tag }) => tag !== other.tag)] : own)
      .slice(0, models.length > 1 ? FEW : undefined)
      .map((one) => ({ ...one, model, cells: completed(token, model, one) }))
  })
}

/** The token keeps what a suggestion has nothing for, unless that is of other morphs. */
function completed(
  { settled }: TextToken,
  model: FilledColumns,
  { tag, cells }: Suggestion,
): Cells {
  const { length } = partsOf(tag)
  const isRecut = (cells[MORPHS] ?? settled[MORPHS]) !== settled[MORPHS]
  const stays = (column: string): boolean =>
    !isByMorph(column) || (!isRecut && partsOf(settled[column]).length === length)
  return Object.fromEntries(
    model.columns.map((column) => [
      column,
      cells[column] ?? (stays(column) ? settled[column] : ''),
    ]),
  )
}
