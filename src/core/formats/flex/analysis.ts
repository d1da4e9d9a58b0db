// The edits that give one word of a FLEx file another analysis.
import { MORPH_GLOSSES, MORPHS, partsOf } from '../../../sdk'
import { stayingMorphs } from '../interlinear'
import { insertion, removal, spaceBefore, type Edit } from '../xml-edits'
import { itemValue, type Element } from './elements'
import { GUESS, itemXml, morphemesXml, morphsXml, writtenParts } from './items'
import { APPROVED, cellOf, isGuessed, TIERS, type Tier } from './tiers'

export interface Change {
  readonly tier: Tier
  readonly cell: string
  readonly isGuess: boolean
  /** FLEx knows a tag or a gloss by its name in one language. */
  readonly languageOf: (text: string) => string | undefined
}

/** The changes that have more or fewer parts than the word is to have morphs. */
export function misfitsOf(word: Element, changes: readonly Change[]): Change[] {
  const isApproved = (tier: Tier): boolean =>
    changeOf(changes, tier.name)?.isGuess === false ||
    (!changeOf(changes, tier.name) && cellOf(word, tier) !== '' && !isGuessed(word, tier))
  const cut = changeOf(changes, MORPHS)
  // A guess never undoes the morphs that someone has glossed or tagged.
  const isBound = word.morphs.length > 0 && TIERS.some((tier) => tier.ofMorphs && isApproved(tier))
  const count =
    cut?.cell && !(cut.isGuess && isBound) ? partsOf(cut.cell).length : word.morphs.length
  return changes.filter(
    ({ tier, cell }) => tier.ofMorphs && cell && count > 0 && partsOf(cell).length !== count,
  )
}

export function analysisEdits(text: string, word: Element, changes: readonly Change[]): Edit[] {
  const ofMorphs = changes.filter(({ tier }) => tier.ofMorphs)
  const own = changes
    .filter(({ tier }) => !tier.ofMorphs)
    .flatMap((change) => partEdits(word, word, change, 0))
  const isGuess = (tier: Tier): boolean =>
    changeOf(changes, tier.name)?.isGuess ?? isGuessed(word, tier)
  const filled = TIERS.filter((tier) => changeOf(changes, tier.name)?.cell ?? cellOf(word, tier))
  const isApprovedNow = word.status !== undefined && !filled.some(isGuess)

  if (word.morphs.length > 0) {
    const approval = isApprovedNow ? approvalEdits(text, word) : []
    return [...approval, ...morphEdits(text, word, ofMorphs), ...own]
  }
  if (ofMorphs.length === 0) return own
  // The morphemes' status would make a guess of the word's own gloss and tag.
  const status = isApprovedNow
    ? APPROVED
    : (word.status ?? (filled.every(isGuess) ? GUESS : undefined))
  const xml = morphemesXml(newMorphs(word, ofMorphs), status)
  return [word.morphemes ? { ...word.morphemes, xml } : insertion(word, xml), ...own]
}

/** Changes the item that is read. An emptied tier loses its other languages too, or they would show. */
export function itemEdits(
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

function changeOf(changes: readonly Change[], name: string): Change | undefined {
  return changes.find(({ tier }) => tier.name === name)
}

/** Without a status of its own, an item would share that of guessed morphemes. */
function statusOf(word: Element, { isGuess }: Change): string | undefined {
  return isGuess ? GUESS : word.status && APPROVED
}

function approvalEdits(text: string, { morphemes, status }: Element): Edit[] {
  if (!morphemes || status === APPROVED) return []
  const end = text.indexOf('>', morphemes.start)
  const tag = text.slice(morphemes.start, end)
  const xml = tag.replace(/(?<=analysisStatus\s*=\s*["'])[^"']*/, APPROVED)
  return [{ start: morphemes.start, end, xml }]
}

/** Gives the word, or one of its morphs, a part of a cell. */
function partEdits(word: Element, element: Element, change: Change, at: number): Edit[] {
  const { tier, cell, languageOf } = change
  const before = itemValue(element, tier.type).normalize()
  const part = writtenParts(tier, cell)[at] ?? ''
  const isSame = before === part || before === partsOf(cell)[at]
  if (isSame && (before === '' || !isGuessed(word, tier))) return []
  return itemEdits(element, tier.type, part, languageOf(part), statusOf(word, change))
}

/** A morph that stays is changed in place, and so keeps its citation form and the like. */
function morphEdits(text: string, word: Element, changes: readonly Change[]): Edit[] {
  const { morphs } = word
  const sources = sourcesOf(word, changes)
  const fresh = newMorphs(word, changes)
  const indent = spaceBefore(text, morphs[0].start)
  let place = morphs[0].start - indent.length
  const edits = sources.flatMap((morph, at): Edit[] => {
    if (!morph) return [{ start: place, end: place, xml: indent + fresh[at] }]
    place = morph.end
    return changes.flatMap((change) => partEdits(word, morph, change, at))
  })
  const staying = new Set(sources)
  return [...edits, ...morphs.filter((one) => !staying.has(one)).map((one) => removal(text, one))]
}

/** For each morph that the word is to have, the one that it was. */
function sourcesOf({ morphs }: Element, changes: readonly Change[]): (Element | undefined)[] {
  const forms = partsOf(changeOf(changes, MORPHS)?.cell ?? '')
  if (forms.length === 0) return morphs
  const valuesOf = (type: string): string[] => morphs.map((one) => itemValue(one, type).normalize())
  const glossed = changeOf(changes, MORPH_GLOSSES)
  const glosses = glossed ? partsOf(glossed.cell) : valuesOf('gls')
  return stayingMorphs(valuesOf('txt'), forms, valuesOf('gls'), glosses).map((at) => morphs[at])
}

function newMorphs(word: Element, changes: readonly Change[]): string[] {
  const tiers = changes.map((change) =>
    writtenParts(change.tier, change.cell).map((part) => {
      const marks = { language: change.languageOf(part), status: statusOf(word, change) }
      return itemXml(change.tier.type, part, marks)
    }),
  )
  return morphsXml(tiers, partsOf(changeOf(changes, MORPHS)?.cell ?? ''))
}
