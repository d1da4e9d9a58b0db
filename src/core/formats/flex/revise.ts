import { partsOf } from '../../../sdk'
import { InputError } from '../../errors'
import { counted, numbered } from '../../wording'
import type { Input, Revised, Revision } from '../codec'
import { itemValue, type Element, type Span } from './elements'
import { bareTagWarnings, GUESS, itemXml, morphemesXml } from './items'
import { APPROVED, cellOf, isGuessed, TIERS, type Tier } from './tiers'
import { parseInterlinear } from './words'

interface Edit extends Span {
  readonly xml: string
}

interface Change {
  readonly tier: Tier
  readonly cell: string
  /** FLEx knows a tag or a gloss by its name in one language. */
  readonly languageOf: (text: string) => string | undefined
}

export function revise({ text, file }: Input, { stays, fields }: Revision): Revised {
  const { words, holders } = parseInterlinear(text, file)
  const [forms, ...annotation] = fields
  const languages = TIERS.map((tier) => languagesIn(words, tier))
  const edits: Edit[] = []
  const misfits: number[] = []
  let bare = 0
  words.forEach((word, row) => {
    if (!stays[row]) return
    const isGuess = annotation.some(({ guessed }) => guessed[row])
    const isMark = !itemValue(word, 'txt')
    const form = forms.changes[row]
    if (form !== undefined) edits.push(...itemEdits(word, isMark ? 'punct' : 'txt', form))
    const changes = TIERS.flatMap((tier, at): Change[] => {
      const cell = annotation[at].changes[row]
      return cell === undefined ? [] : [{ tier, cell, languageOf: languages[at] }]
    })
    // FLEx has no analyses of punctuation, so a model's are passed over.
    if (changes.length === 0 || (isMark && isGuess)) return
    const misfit = changes.find((change) => !fitsMorphs(word, change))
    if (misfit && isGuess) return void misfits.push(word.line)
    if (misfit) {
      const cause = `"${itemValue(word, 'txt')}" has ${counted(word.morphs.length, 'morph')}, so "${misfit.cell}" cannot be its ${misfit.tier.name}. Give one for each morph, with spaces between them.`
      throw new InputError(cause, { file, line: word.line })
    }
    edits.push(...analysisEdits(word, changes, isGuess))
    const isTagOnly = changes.every(({ tier, cell }) => tier.type === 'pos' && cell)
    bare += Number(isTagOnly && word.morphs.length === 0 && !itemValue(word, 'gls'))
  })
  const gone = [...words, ...holders].filter(({ wordsBefore, wordsUpTo }) =>
    stays.slice(wordsBefore, wordsUpTo).every((stay) => !stay),
  )
  edits.push(...gone.map((element) => removal(text, element)))

  const skipped = `left out ${counted(misfits.length, 'suggestion')} with more or fewer parts than the word has morphs (${numbered('line', misfits)}).`
  // The file is saved as UTF-8, whatever it was before.
  const content = edited(text, edits).replace(
    /^(<\?xml[^>]*encoding=["'])(?!utf-8)[\w-]+/i,
    '$1utf-8',
  )
  return { content, warnings: [...(misfits.length > 0 ? [skipped] : []), ...bareTagWarnings(bare)] }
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

function fitsMorphs({ morphs }: Element, { tier, cell }: Change): boolean {
  return !tier.ofMorphs || !cell || !morphs.length || partsOf(cell).length === morphs.length
}

function analysisEdits(word: Element, changes: readonly Change[], isGuess: boolean): Edit[] {
  // Without a status of its own, an item would share that of guessed morphemes.
  const status = isGuess ? GUESS : word.status && APPROVED
  const isNew = ({ tier }: Change): boolean => tier.ofMorphs && word.morphs.length === 0
  const inPlace = changes
    .filter((change) => !isNew(change))
    .flatMap(({ tier, cell, languageOf }) => {
      const parts = tier.ofMorphs ? partsOf(cell) : [cell]
      return (tier.ofMorphs ? word.morphs : [word]).flatMap((element, at) => {
        const part = parts[at] ?? ''
        const isSame = part === itemValue(element, tier.type).normalize() && !isGuessed(word, tier)
        return isSame ? [] : itemEdits(element, tier.type, part, languageOf(part), status)
      })
    })
  const tiers = changes
    .filter(isNew)
    .map(({ tier, cell, languageOf }) =>
      partsOf(cell).map((part) => itemXml(tier.type, part, { language: languageOf(part), status })),
    )
  if (tiers.length === 0) return inPlace
  // The morphemes' status would make a guess of the word's own gloss and tag.
  const isAnalysed = TIERS.some((tier) => cellOf(word, tier) !== '' && !isGuessed(word, tier))
  const xml = morphemesXml(tiers, word.status ?? (isGuess && !isAnalysed ? GUESS : undefined))
  return [word.morphemes ? { ...word.morphemes, xml } : insertion(word, xml), ...inPlace]
}

/** Changes the item that is read. An emptied tier loses its other languages too, or they would show. */
function itemEdits(
  element: Element,
  type: string,
  text: string,
  language?: string,
  status?: string,
): Edit[] {
  const all = element.allItems.filter((item) => item.type === type)
  if (text === '') return all.map(({ start, end }) => ({ start, end, xml: '' }))
  const own = element.items.get(type)
  const xml = itemXml(type, text, { language: language ?? own?.language, status })
  return [own ? { start: own.start, end: own.end, xml } : insertion(element, xml)]
}

function insertion({ filledTo, end, name }: Element, xml: string): Edit {
  const isSelfClosing = filledTo === end
  return isSelfClosing
    ? { start: end - 2, end, xml: `>${xml}</${name}>` }
    : { start: filledTo, end: filledTo, xml }
}

/** With the white space before it. */
function removal(text: string, { start, end }: Span): Edit {
  while (/\s/.test(text[start - 1])) start--
  return { start, end, xml: '' }
}

/** An edit inside an earlier one is passed over, but several may fill one element that was empty. */
function edited(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = []
  let copied = 0
  for (const { start, end, xml } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start >= copied) pieces.push(text.slice(copied, start), xml)
    else if (xml) pieces.push(pieces.pop()?.replace(/<\/\w+>$/, '') + xml.slice(1))
    copied = Math.max(copied, end)
  }
  return pieces.join('') + text.slice(copied)
}

/** The language that the file gives a text in this tier, or else that of the tier's first. */
function languagesIn(words: readonly Element[], { type, ofMorphs }: Tier): Change['languageOf'] {
  const items = (ofMorphs ? words.flatMap(({ morphs }) => morphs) : words)
    .flatMap((element) => element.items.get(type) ?? [])
    .filter(({ text }) => text)
  const languages = new Map(items.map(({ text, language }) => [text.normalize(), language]))
  return (text) => languages.get(text) ?? items.at(0)?.language
}
