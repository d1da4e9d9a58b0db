// A corpus as the glosser reads it.
import { MORPH_TAGS, MORPHS, partsOf, UNKNOWN_GLOSS, type Column, type Corpus } from '../../src/sdk'
import { WORD_GLOSS, WORD_TAG } from './manifest'
import type { Cells } from './model'
import { folded, withoutPunctuation } from './spelling'

/** A word, with whatever is settled about it. */
export interface Token extends Cells {
  readonly word: string
  readonly key: string
  /** The punctuation that is written on to its end. */
  readonly closing: string
}

export interface Sentence {
  readonly tokens: readonly Token[]
  readonly translation: string
}

export function morphsFeature({ features }: Corpus): Column | undefined {
  return features.slice(1).find(({ name }) => name.toLowerCase() === MORPHS)
}

export function annotationColumn({ annotation }: Corpus, wanted: string): Column | undefined {
  return annotation?.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())
}

export function sentencesOf(corpus: Corpus, glosses: Column | undefined): Sentence[] {
  const [words] = corpus.features
  const [morphs, morphTags, gloss, tag] = [MORPHS, MORPH_TAGS, WORD_GLOSS, WORD_TAG].map((name) =>
    annotationColumn(corpus, name),
  )
  const given = morphsFeature(corpus)
  const spelled: Pick<Token, 'word' | 'key' | 'closing'>[] = []
  const tokenAt = (row: number): Token => {
    const { word, key, closing } = (spelled[words.codes[row]] ??= spell(cellAt(words, row)))
    return {
      word,
      key,
      closing,
      morphs: cellAt(morphs, row) || cellAt(given, row),
      glosses: cellAt(glosses, row),
      morphTags: cellAt(morphTags, row),
      gloss: cellAt(gloss, row),
      tag: cellAt(tag, row),
    }
  }
  const { sentenceStarts, translations } = corpus
  return Array.from(sentenceStarts.subarray(1), (end, at) => {
    const tokens: Token[] = []
    for (let row = sentenceStarts[at]; row < end; row++) tokens.push(tokenAt(row))
    return { tokens, translation: translations?.[at] ?? '' }
  })
}

function cellAt(column: Column | undefined, row: number): string {
  return column && column.codes[row] >= 0 ? column.values[column.codes[row]] : ''
}

function spell(token: string): Pick<Token, 'word' | 'key' | 'closing'> {
  const { word, closing } = withoutPunctuation(token)
  return { word, key: folded(word), closing }
}

/** Whether a gloss or tag says nothing. Toolbox writes `***` where it finds none. */
export function isBlank(part: string): boolean {
  return part === '' || part === UNKNOWN_GLOSS || part === '***'
}

/** The glosses of a cell, with `???` for each that says nothing. */
export function glossesIn(cell: string): string[] {
  return partsOf(cell).map((part) => (isBlank(part) ? UNKNOWN_GLOSS : part))
}

export function isWhollyGlossed(cell: string): boolean {
  return !/(?:^| )(?:_|\?\?\?|\*\*\*|)(?: |$)/.test(cell)
}

/** Equal for two cells of morphs that differ only in their signs and capitals. */
export function keyOfMorphs(cell: string): string {
  return cell.toLowerCase().replace(/(?<=^| )[-=~](?=[^ ])|(?<=[^ ])[-=~](?= |$)/g, '')
}
