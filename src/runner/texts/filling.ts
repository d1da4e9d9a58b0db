// Several models fill in one text, a column each.
import { cellOf } from '../../core/data/column'
import type { Sheet } from '../../core/data/sheet'
import { InputError } from '../../core/errors'
import { columnOrBlank } from '../../core/recipes/step-data'
import type { Suggestion } from '../../core/tagging/page'
import { checkFurtherColumn, checkTagColumn, sourceTagColumn } from '../../core/tagging/tag-column'
import { settledSheet, withCells, type Text } from '../../core/tagging/texts'
import { MORPH_GLOSSES, MORPH_TAGS, MORPHS } from '../../sdk'
import type { OpenModel } from '../models/open-model'
import { NO_PROGRESS, stage } from '../progress'
import { Filler } from './filler'

export interface Filled {
  /** With the models' guesses wherever nothing is settled. */
  readonly sheet: Sheet
  /** For each model and token. */
  readonly suggestions: readonly (readonly Suggestion[][])[]
}

/** @param models The text's own, and then any others. */
export function fillersOf(models: readonly OpenModel[], text: Text): Filler[] {
  const [own, ...others] = models.map(checkedTagger)
  checkTagColumn(own.saved, text)
  for (const { saved } of others) checkFurtherColumn(saved, text)
  const predicted = [text.column, ...others.map(({ saved }) => sourceTagColumn(saved))]
  const twice = predicted.find((column, at) => predicted.indexOf(column) < at)
  if (twice !== undefined)
    throw new InputError(`Two of the models give "${twice}". Take one for each column.`)

  // Whoever cuts a word anew must be able to mend every line that has a part for each morph.
  const hasTags = columnOrBlank(text.sheet, MORPH_TAGS).values.some(Boolean)
  const withGlosses = [MORPHS, ...(hasTags ? [MORPH_TAGS] : [])]
  const taken = new Set(predicted)
  return models.map((model, at) => {
    const { fills = [] } = model.saved.facts
    const own = new Set([...(predicted[at] === MORPH_GLOSSES ? withGlosses : []), ...fills])
    const beside = [...own].filter((name) => !taken.has(name))
    for (const name of beside) taken.add(name)
    return new Filler(model, predicted[at], [predicted[at], ...beside])
  })
}

export function checkedTagger(model: OpenModel): OpenModel {
  const { kind, label } = model.saved.facts
  if (kind !== 'tagger') throw new InputError(`${label} is no tagger.`)
  return model
}

interface Taught {
  readonly settled: Sheet
  readonly fillers: readonly Filler[]
}

/** A worker keeps a text until it is corrected, and is asked about it many times meanwhile. */
const lastTaught = new WeakMap<Text, Taught & { readonly models: readonly OpenModel[] }>()

/** The text as it is settled, and its models once they have learned the user's corrections. */
export function taughtOn(models: readonly OpenModel[], text: Text): Taught {
  const last = lastTaught.get(text)
  if (last?.models.length === models.length && last.models.every((one, at) => one === models[at]))
    return last
  const settled = settledSheet(text)
  const fillers = fillersOf(models, text).map((filler) =>
    filler.taught(settled, text.corrections.get(filler.column)),
  )
  lastTaught.set(text, { models, settled, fillers })
  return { settled, fillers }
}

/** A model that reads another's column, as a lemmatiser may the tags, gets that one's guesses. */
export function fill(
  fillers: readonly Filler[],
  settled: Sheet,
  most: number,
  progress = NO_PROGRESS,
): Filled {
  const suggestions = new Map<Filler, Suggestion[][]>()
  let sheet = settled
  while (suggestions.size < fillers.length) {
    const left = fillers.filter((filler) => !suggestions.has(filler))
    const next = left.find((filler) => !left.some((other) => reads(filler, other))) ?? left[0]
    const [from, to] = [0, 1].map((more) => (suggestions.size + more) / fillers.length)
    const own = next.suggest(sheet, { most }, stage(progress, from, to))
    sheet = withGuesses(sheet, next, own)
    suggestions.set(next, own)
  }
  return { sheet, suggestions: fillers.map((filler) => suggestions.get(filler) ?? []) }
}

function reads({ model }: Filler, other: Filler): boolean {
  const { columns } = model.saved.facts.inputs
  return other.model !== model && other.columns.some((name) => columns.includes(name))
}

function withGuesses(settled: Sheet, filler: Filler, suggestions: readonly Suggestion[][]): Sheet {
  const tags = columnOrBlank(settled, filler.column)
  return filler.columns.reduce((sheet, name) => {
    const own = columnOrBlank(settled, name)
    const cells = suggestions.map(
      ([guess], row) => cellOf(own, row) || (!cellOf(tags, row) && guess?.cells[name]) || '',
    )
    return withCells(sheet, name, cells)
  }, settled)
}
