import { MORPHS, partsOf } from '../../../sdk'
import { InputError } from '../../errors'
import { counted, numbered } from '../../wording'
import type { Input, Revised, Revision } from '../codec'
import { carriedOver } from '../interlinear'
import { edited, removal, type Edit } from '../xml-edits'
import { analysisEdits, itemEdits, misfitsOf, type Change } from './analysis'
import { itemValue, type Element, type Item } from './elements'
import { bareTagWarnings } from './items'
import { isGuessed, TIERS, type Tier } from './tiers'
import { parseInterlinear } from './words'

export function revise({ text, file }: Input, { stays, fields }: Revision): Revised {
  const { words, holders } = parseInterlinear(text, file)
  const [forms, ...annotation] = fields
  const languages = TIERS.map((tier) => languagesIn(words, holders, tier))
  const edits: Edit[] = []
  const skipped: number[] = []
  let bare = 0
  words.forEach((word, row) => {
    if (!stays[row]) return
    const isMark = !itemValue(word, 'txt')
    const form = forms.changes[row]
    if (form !== undefined) edits.push(...itemEdits(word, isMark ? 'punct' : 'txt', form))
    const wanted = TIERS.flatMap((tier, at): Change[] => {
      const { cells, changes, guessed } = annotation[at]
      const kept = tier.ofMorphs ? carriedOver(cells[row], annotation[0].changes[row]) : undefined
      const cell = changes[row] ?? kept
      const isGuess = changes[row] === undefined ? isGuessed(word, tier) : guessed[row]
      // FLEx has no analyses of punctuation, so a model's are passed over.
      if (cell === undefined || (isMark && isGuess)) return []
      return [{ tier, cell, isGuess, languageOf: languages[at] }]
    })
    const misfits = misfitsOf(word, wanted)
    const refused = misfits.find(({ isGuess }) => !isGuess)
    if (refused) {
      const count = partsOf(annotation[0].cells[row]).length || word.morphs.length
      const cause = `"${itemValue(word, 'txt')}" has ${counted(count, 'morph')}, so "${refused.cell}" cannot be its ${refused.tier.name}. Give one for each morph, with spaces between them.`
      throw new InputError(cause, { file, line: word.line })
    }
    if (misfits.length > 0) skipped.push(word.line)
    const changes = wanted.filter((change) => !misfits.includes(change))
    if (changes.length === 0) return
    edits.push(...analysisEdits(text, word, changes))
    const isTagOnly = changes.every(({ tier, cell }) => tier.type === 'pos' && cell)
    bare += Number(isTagOnly && word.morphs.length === 0 && !itemValue(word, 'gls'))
  })
  const gone = [...words, ...holders].filter(({ wordsBefore, wordsUpTo }) =>
    stays.slice(wordsBefore, wordsUpTo).every((stay) => !stay),
  )
  const content = edited(text, [...edits, ...gone.map((element) => removal(text, element))])
  const note = `left out ${counted(skipped.length, 'suggestion')} with more or fewer parts than the word has morphs (${numbered('line', skipped)}).`
  return { content, warnings: [...(skipped.length > 0 ? [note] : []), ...bareTagWarnings(bare)] }
}

/** The first file, with the texts of the others after its own. */
export function join([first, ...others]: readonly string[]): string {
  const documentsIn = (content: string): Element[] =>
    parseInterlinear(content, '').holders.filter(({ name }) => name === 'interlinear-text')
  const more = others.flatMap((content) =>
    documentsIn(content).map(({ start, end }) => `\n${content.slice(start, end)}`),
  )
  const end = documentsIn(first).at(-1)?.end
  if (end === undefined) throw new InputError('The first of these FLEx files holds no text.')
  return first.slice(0, end) + more.join('') + first.slice(end)
}

/**
 * The language that the file gives a text in this tier, or else that of the tier's first. A tier that
 * is still empty takes that of the words if it is of morphs, and otherwise that of any analysis.
 */
function languagesIn(
  words: readonly Element[],
  holders: readonly Element[],
  tier: Tier,
): Change['languageOf'] {
  const filled = (elements: readonly Element[], type: string): Item[] =>
    elements.flatMap(({ items }) => items.get(type) ?? []).filter(({ text }) => text)
  const itemsOf = ({ type, ofMorphs }: Tier): Item[] =>
    filled(ofMorphs ? words.flatMap(({ morphs }) => morphs) : words, type)
  const alike = (): Item[] =>
    tier.name === MORPHS
      ? filled(words, 'txt')
      : [...TIERS.slice(1).flatMap(itemsOf), ...filled(holders, 'gls')]
  const items = itemsOf(tier)
  const usual = (items.at(0) ?? alike().at(0))?.language
  const languages = new Map(items.map(({ text, language }) => [text.normalize(), language]))
  return (text) => languages.get(text) ?? usual
}
