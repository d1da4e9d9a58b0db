import { MORPHS, partsOf } from '../../../sdk'
import { InputError } from '../../errors'
import { counted, listed, numbered } from '../../wording'
import type { Input, Revised, Revision } from '../codec'
import { INTERLINEAR_NAMES as NAMES, isOfMorphs, TIER_KINDS, type TierKind } from '../interlinear'
import { analysisOf, morphsOf } from './analysis'
import { addWords, annotate } from './annotate'
import { Editor } from './editor'
import type { Annotation, Tier } from './elements'
import { parseEaf } from './parse'
import { savedText } from './save'
import { sentencesOf } from './sentences'
import { speakersOf, type Speaker } from './speakers'

export function revise({ text, file, chosen }: Input, revision: Revision): Revised {
  const { stays, fields, sentenceStarts } = revision
  const editor = new Editor(parseEaf(text, file), text)
  const speakers = speakersOf(editor.eaf, file, chosen.tiers)
  const sentences = sentencesOf(speakers)
  if (sentences.length !== sentenceStarts.length - 1)
    throw new InputError(
      'its tiers no longer give the sentences that were read. Import it again.',
      { file },
    )
  const gone: Annotation[] = []
  const [skipped, altered]: number[][] = [[], []]

  const reviseWord = (word: Annotation, speaker: Speaker, row: number): void => {
    const wanted = NAMES.flatMap((kind, at): Change[] => {
      const cell = fields[at].changes[row]
      return cell === undefined ? [] : [{ kind, cell, isGuess: fields[at].guessed[row] }]
    })
    const misfits = misfitsOf(word, speaker, wanted)
    const refused = misfits.find(({ isGuess }) => !isGuess)
    if (refused) {
      const cause = `"${refused.cell}" cannot be the ${refused.kind} of "${fields[0].cells[row]}". Give one for each morph, with spaces between them.`
      throw new InputError(cause, { file, line: word.line })
    }
    if (misfits.length > 0) skipped.push(word.line)
    const changes = wanted.filter((change) => !misfits.includes(change))
    annotate(editor, speaker, word, new Map(changes.map(({ kind, cell }) => [kind, cell])))
    const { cells } = analysisOf(word, speaker)
    if (changes.some(({ kind, cell }) => cells[TIER_KINDS.indexOf(kind)] !== cell))
      altered.push(word.line)
  }
  const isChanged = (row: number): boolean =>
    fields.some(({ changes }) => changes[row] !== undefined)

  sentences.forEach(({ speaker, utterance, words }, at) => {
    const start = sentenceStarts[at]
    const rows = Array.from({ length: sentenceStarts[at + 1] - start }, (_, own) => start + own)
    const staying = rows.filter((row) => stays[row])
    if (staying.length === 0) return void gone.push(utterance)
    if (staying.length === rows.length && !rows.some(isChanged)) return
    const forms = staying.map((row) => fields[0].cells[row])
    const own =
      words.length > 0
        ? words.filter((_, index) => stays[start + index])
        : addWords(editor, speaker, utterance, forms)
    words.forEach((word, index) => stays[start + index] || gone.push(word))
    staying.forEach((row, index) => isChanged(row) && reviseWord(own[index], speaker, row))
  })
  const lost = lostNotes(editor, speakers)
  editor.remove(gone)
  const notes = [
    skipped.length > 0 &&
      `left out ${counted(skipped.length, 'suggestion')} that would not line up with the word's morphs, or would replace its analysis (${numbered('line', skipped)}).`,
    altered.length > 0 &&
      `the analysis of ${counted(altered.length, 'word')} will be read with other parts, since its tier joins them with hyphens (${numbered('line', altered)}).`,
  ].filter((note) => note !== false)
  return { content: savedText(editor), warnings: [...notes, ...lost, ...vocabularyNotes(editor)] }
}

interface Change {
  readonly kind: TierKind
  readonly cell: string
  readonly isGuess: boolean
}

/** The changes that lack a part for each morph, and the guesses that would undo someone's work. */
function misfitsOf(word: Annotation, speaker: Speaker, changes: readonly Change[]): Change[] {
  const { cells, misfits } = analysisOf(word, speaker)
  const isKept = (kind: TierKind): boolean => !changes.some((change) => change.kind === kind)
  const kept = NAMES.flatMap((kind, at) => (isOfMorphs(kind) && isKept(kind) && cells[at]) || [])
  const present = kept.length > 0 ? partsOf(kept[0]).length : 0
  const cut = changes.find(
    ({ kind, cell, isGuess }) => kind === MORPHS && cell && !(isGuess && present),
  )
  const count = cut ? partsOf(cut.cell).length : present || partsOf(cells[1]).length
  const glossed = changes.find(({ kind, cell }) => isOfMorphs(kind) && cell)
  const wanted = count || partsOf(glossed?.cell ?? '').length || morphsOf(word, speaker).length
  return changes.filter(
    ({ kind, cell, isGuess }) =>
      isOfMorphs(kind) &&
      ((cell && partsOf(cell).length !== wanted) || (isGuess && misfits.includes(kind))),
  )
}

/** What went with a morph or word that was replaced, on tiers that are not read. */
function lostNotes({ removed }: Editor, speakers: readonly Speaker[]): string[] {
  const read = new Set(speakers.flatMap(({ tiers }) => Object.values(tiers)))
  const lost = [...removed].filter(({ tier, value }) => value && !read.has(tier))
  if (lost.length === 0) return []
  const tiers = listed([...new Set(lost.map(({ tier }) => `"${tier.name}"`))])
  const lines = numbered(
    'line',
    lost.map(({ line }) => line),
  )
  return [
    `left out ${counted(lost.length, 'annotation')} of morphs that are gone, on ${tiers} (${lines}).`,
  ]
}

function vocabularyNotes({ eaf, reworded, removed }: Editor): string[] {
  const strangers = new Map<Tier, Set<string>>()
  for (const annotation of reworded) {
    const { tier, value } = annotation
    if (!value || tier.vocabulary === undefined || removed.has(annotation)) continue
    if (!eaf.vocabularies.get(tier.vocabulary)?.has(value))
      strangers.set(tier, (strangers.get(tier) ?? new Set<string>()).add(value))
  }
  return Array.from(
    strangers,
    ([{ name, vocabulary }, values]) =>
      `the tier "${name}" gets values that this file does not list in its controlled vocabulary "${vocabulary}": ${listed([...values])}. Add them to it in ELAN.`,
  )
}
