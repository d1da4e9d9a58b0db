// What a model remembers of the paradigms in its training data, so that it can fill in a new one.
import { MISSING, type Column } from '../../sdk'
import { cellOf } from '../data/column'
import type { Dataset } from '../data/dataset'
import { areBundles, partOfSpeechIn } from '../formats/bundles'
import { spellerOf } from '../outcomes/form/spelling'

export interface PartOfSpeech {
  /** Empty where the data names none. */
  readonly name: string
  /** Each has a value for each of the inventory's `features`. */
  readonly cells: readonly (readonly string[])[]
  /** Its lemmas in training, or only their ends. */
  readonly lemmas: readonly string[]
}

export interface Inventory {
  /** The column with the lemma, and the further ones that new data must have. */
  readonly lemma: string
  readonly features: readonly string[]
  /** The feature that holds bundles such as `N;GEN;PL`, and one that holds nothing but parts of speech. */
  readonly bundles?: string
  readonly partsOfSpeechIn?: string
  /** The one with most lemmas first. */
  readonly partsOfSpeech: readonly PartOfSpeech[]
}

/** With more combinations, some feature is no category of the grammar. */
export const MOST_CELLS = 5000
/** Without bundles, this share of the lemmas must have several cells. Nouns with their genders do not. */
const LEAST_INFLECTED = 0.1
const KEPT_ENDING = 3

/**
 * Nothing unless the rows are cells of paradigms.
 * @param inputs The columns that new data must have.
 * @param keepsLemmas Whether the model holds whole words anyway. If not, it keeps only their ends.
 */
export function inventoryOf(
  dataset: Dataset,
  rows: Int32Array,
  inputs: readonly string[],
  keepsLemmas: boolean,
): Inventory | undefined {
  const speller = spellerOf(dataset.provenance)
  const given = dataset.columns.filter(({ name }) => inputs.includes(name))
  const lemma = given.find(({ name }) => name === speller?.input)
  const features = given.filter((column) => column !== lemma)
  const isInflection = speller?.keepsWord && speller.classIs !== 'letter' && !dataset.sentenceStarts
  if (!isInflection || !lemma || features.length === 0 || given.length < inputs.length) return

  const bundles = features.find(({ values }) => areBundles(values))
  const named = features.find(({ name }) => /^(u?pos|part.of.speech)$/i.test(name))
  const groups = new Map<string, { cells: Map<string, string[]>; lemmas: Set<string> }>()
  for (const row of rows) {
    const name = named ? cellOf(named, row) : bundles && partOfSpeechIn(cellOf(bundles, row))
    const group = groups.get(name ?? MISSING) ?? { cells: new Map(), lemmas: new Set() }
    const cell = features.map((feature) => cellOf(feature, row))
    if (cell.every((value) => value === MISSING)) continue
    groups.set(name ?? MISSING, group)
    group.cells.set(JSON.stringify(cell), cell)
    group.lemmas.add(cellOf(lemma, row))
    if (group.cells.size > MOST_CELLS) return
  }
  if (groups.size === 0 || (!bundles && !areInflected(lemma, features, rows))) return
  const kept = (word: string): string =>
    keepsLemmas ? word : [...word].slice(-KEPT_ENDING).join('')
  return {
    lemma: lemma.name,
    features: features.map(({ name }) => name),
    ...(bundles && { bundles: bundles.name }),
    ...(named && { partsOfSpeechIn: named.name }),
    partsOfSpeech: [...groups]
      .sort(([, a], [, b]) => b.lemmas.size - a.lemmas.size)
      .map(([name, { cells, lemmas }]) => ({
        name,
        cells: [...cells.values()],
        lemmas: Array.from(lemmas, kept),
      })),
  }
}

function areInflected(lemma: Column, features: readonly Column[], rows: Int32Array): boolean {
  const firstRows = new Map<number, number>()
  const inflected = new Set<number>()
  for (const row of rows) {
    const first = firstRows.get(lemma.codes[row]) ?? row
    firstRows.set(lemma.codes[row], first)
    if (features.some(({ codes }) => codes[row] !== codes[first])) inflected.add(lemma.codes[row])
  }
  return inflected.size >= LEAST_INFLECTED * firstRows.size
}

/**
 * The lemma's own, if training has it. Otherwise that of most of the lemmas which share its longest
 * ending. A capital counts for more than any ending, as it does in German.
 */
export function likeliestPartOfSpeech({ partsOfSpeech }: Inventory, lemma: string): PartOfSpeech {
  const hasCapital = (word: string): boolean => /^\p{Lu}/u.test(word)
  const likenessTo = (known: string): number => {
    if (known === lemma) return Infinity
    let shared = 0
    while (shared < lemma.length && lemma.at(-1 - shared) === known.at(-1 - shared)) shared++
    return shared + (hasCapital(known) === hasCapital(lemma) ? lemma.length : 0)
  }
  const likenesses = partsOfSpeech.map(({ lemmas }) => lemmas.map(likenessTo))
  const best = likenesses.flat().reduce((most, one) => Math.max(most, one), 0)
  const votes = likenesses.map((own) => own.filter((one) => one === best).length)
  return partsOfSpeech[votes.indexOf(Math.max(...votes))]
}
