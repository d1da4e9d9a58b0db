import { UNTAGGED, type Context, type Corpus, type Rule } from '../../../src/sdk'
import { membersOf, type Basis } from '../model'
import { apply } from '../rules/sites'
import { bind } from '../rules/transformation'
import type { Text } from '../rules/text'
import { nameOfSet, runningText } from '../running-text'
import { entriesOf, heldOutEntries, withinDictionary, type Entries } from '../entries'
import { unknownWords } from './guesser'

/** A corpus with the tags that it has before any rule applies: Brill's "initial-state" tagging. */
export interface InitialTagging {
  readonly corpus: Corpus
  readonly entries: Entries
  /** For each row its first tag, or `UNTAGGED` if that is left to the guesser. */
  readonly tags: Int32Array
}

export function initialTaggingOf(basis: Basis, items: Corpus, context: Context): InitialTagging {
  const { start, wordTags } = basis
  const entries = entriesOf(wordTags, items)
  const firstTags = (): Int32Array => {
    switch (start.kind) {
      case 'commonest':
        return commonestTags(
          start.keys.map((key) =>
            key.column === 0 ? entries : entriesOf(key.wordTags, keyedBy(items, key.column)),
          ),
        )
      case 'tagger': {
        const tagger = context.learner<Corpus>(start.tagger.id, start.tagger.settings)
        return Int32Array.from(tagger.predict(start.model, items), ({ label }) => label)
      }
      case 'given':
        if (items.given) return items.given
        throw new Error('its rules correct the tags of an earlier model, and those are missing.')
      case 'possible-tags':
        return possibleTags(basis, entries)
    }
  }
  return { corpus: items, entries, tags: firstTags() }
}

/** The training text with the mistakes that a new text would have, for the rules to learn from. */
export function initialTaggingOfTraining(
  basis: Basis,
  corpus: Corpus,
  context: Context,
): InitialTagging {
  const { start, heldOut } = basis
  if (!heldOut) return initialTaggingOf(basis, corpus, context)
  const data = { ...corpus, ...heldOut }
  const entries = heldOutEntries(data)
  if (start.kind === 'tagger') return { corpus: data, entries, tags: start.heldOutTags }
  if (start.kind !== 'commonest') return { ...initialTaggingOf(basis, data, context), entries }
  const keyed = start.keys.map(({ column }) =>
    column === 0 ? entries : heldOutEntries(keyedBy(data, column)),
  )
  return { corpus: data, entries, tags: commonestTags(keyed) }
}

/** The corpus with one feature in the place of its words. A dictionary is for words alone. */
export function keyedBy<Data extends Corpus>(corpus: Data, column: number): Data {
  return column === 0
    ? corpus
    : { ...corpus, features: [corpus.features[column]], lexicon: undefined }
}

export function rowsToGuess({ tags }: InitialTagging): Int32Array {
  const rows: number[] = []
  for (let row = 0; row < tags.length; row++) if (tags[row] === UNTAGGED) rows.push(row)
  return new Int32Array(rows)
}

/** The text as the contextual rules meet it: unknown words guessed, and the dictionary obeyed. */
export function textAfterGuessing(
  basis: Basis,
  initial: InitialTagging,
  guesser: readonly Rule[],
): Text {
  const unknown = unknownWords(basis, initial.corpus, rowsToGuess(initial))
  for (const rule of guesser) apply(bind(rule, unknown), unknown)
  return textWithGuesses(basis, initial, unknown)
}

/** The same, from unknown words to which the guesser's rules have been applied. */
export function textWithGuesses(basis: Basis, initial: InitialTagging, unknown: Text): Text {
  const { corpus, entries } = initial
  const tags = initial.tags.slice()
  unknown.rows.forEach((row, place) => (tags[row] = unknown.tags.codes[place]))
  for (let row = 0; row < tags.length; row++) {
    if (tags[row] >= basis.tagNames.length) continue
    tags[row] = withinDictionary(entries.list[entries.codes[row]], tags[row])
  }
  return runningText(basis, corpus, entries, tags)
}

/** The first key whose value has tagged tokens decides. */
function commonestTags(keyed: readonly Entries[]): Int32Array {
  const tags = new Int32Array(keyed[0].codes.length).fill(UNTAGGED)
  for (const { list, codes } of keyed.toReversed()) {
    for (let row = 0; row < tags.length; row++) {
      if (list[codes[row]].tokens > 0) tags[row] = list[codes[row]].tags[0]
    }
  }
  return tags
}

function possibleTags(basis: Basis, { list, codes }: Entries): Int32Array {
  const { tagNames } = basis
  const byName = new Map(membersOf(basis).map((tags, code) => [nameOfSet(tags, tagNames), code]))
  const byEntry = list.map(({ tags }) => byName.get(nameOfSet(tags, tagNames)) ?? UNTAGGED)
  return codes.map((entry) => byEntry[entry])
}
