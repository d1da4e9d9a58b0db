import {
  UNTAGGED,
  type Context,
  type Corpus,
  type Labelled,
  type SettingsOf,
} from '../../../src/sdk'
import { stretchesOf, wordTagsOutside } from '../../library/tagging/held-out'
import { countWordTags, isKnown } from '../../library/tagging/word-tags'
import type { maxentSettings } from '../manifest'
import { candidateFinder } from './candidates'
import { collectClues } from './clues'
import { fitWeights } from './descent'
import { setClues, startMaxent } from './kernel'
import type { Model } from './model'
import { readsTags, templatesFor, type Place } from './templates'
import { attributeNames, describeTokens, symbolOfTag, Symbols, TAG, type Knowledge } from './tokens'
import { Allotment, recordsOf } from './weights'

export type Settings = SettingsOf<typeof maxentSettings>

const STRETCHES = 10
/** A weight names its tag in 16 bits. */
const MOST_TAGS = 2 ** 16

export function train(data: Labelled<Corpus>, settings: Settings, context: Context): Model {
  const { commonWords, beam } = settings
  const { values: tagNames, codes: tags } = data.classes
  if (tagNames.length > MOST_TAGS) throw new Error(`it takes at most ${MOST_TAGS} tags.`)
  const wordTags = countWordTags(data)
  if (wordTags.totals.every((total) => total === 0))
    throw new Error('no word has a tag to learn from.')

  const symbols = Symbols.startingWith(tagNames)
  const knowledge = knowledgeFromElsewhere(data)
  const { attributes, words, otherCases } = describeTokens(data, knowledge, symbols)
  tags.forEach((tag, row) => {
    if (tag !== UNTAGGED) attributes[TAG][row] = symbolOfTag(tag)
    else if (isKnown(wordTags, words[row]))
      attributes[TAG][row] = symbolOfTag(wordTags.tags[wordTags.starts[words[row]]])
  })

  const candidatesOf = candidateFinder(wordTags, commonWords)
  const places = placesWhere(
    data,
    (row) => tags[row] !== UNTAGGED && candidatesOf(words[row]).length > 1,
  )
  const templates = templatesFor(attributes.length)
  const gold = new Int32Array(places.map(({ row }) => tags[row]))
  const kernel = startMaxent(tagNames.length, templates.length, places.length)
  const allotment = new Allotment(gold, tagNames.length)
  const tokens = { attributes, symbolCount: symbols.names.length }
  const sets = collectClues(templates, tokens, places, (clues, { first, keys }, column) => {
    allotment.add(clues, keys.size)
    setClues(kernel, column, clues, first)
  })
  const weights = allotment.weights()
  const candidates = places.map(({ row }) => candidatesOf(words[row]))
  const records = knowledge.flatMap(({ wordTags: known, start, end }) => {
    const byWord = new Array<number[] | undefined>(wordTags.words.length)
    return places
      .filter(({ row }) => row >= start && row < end)
      .map(({ row }) => (byWord[words[row]] ??= recordsOf(known, words[row], otherCases[row])))
  })
  fitWeights(
    weights,
    { gold, kernel, readsTags: templates.map(readsTags), candidates, records },
    settings,
    context,
  )
  return {
    tagNames,
    attributeNames: attributeNames(data),
    symbols: symbols.names,
    wordTags,
    clueSets: sets,
    weights,
    commonWords,
    beam,
  }
}

/**
 * Each stretch of the corpus knows its words only from the others. So training meets unknown words,
 * and known ones with new tags, about as often as tagging will.
 */
function knowledgeFromElsewhere(data: Labelled<Corpus>): Knowledge[] {
  return [...wordTagsOutside(data, stretchesOf(data, STRETCHES))]
}

function placesWhere({ sentenceStarts }: Corpus, isWanted: (row: number) => boolean): Place[] {
  const places: Place[] = []
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]]
    for (let row = start; row < end; row++) if (isWanted(row)) places.push({ row, start, end })
  }
  return places
}
