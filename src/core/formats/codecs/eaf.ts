import { MISSING, MORPH_GLOSSES } from '../../../sdk'
import { InputError, located } from '../../errors'
import { counted, listed, numbered } from '../../wording'
import type { Grid, Input } from '../codec'
import { SliceColumns } from '../delimited/slice-columns'
import { analysisOf } from '../elan/analysis'
import { unitOf, valueFor, type Eaf } from '../elan/elements'
import { parseEaf } from '../elan/parse'
import { cutWords, sentencesOf, translationsOf } from '../elan/sentences'
import { choiceOf, speakersOf, type Speaker } from '../elan/speakers'
import { INTERLINEAR_NAMES as NAMES } from '../interlinear'
import type { Reading } from '../reading'
import { WORD } from '../sentences'

export { revise } from '../elan/revise'
export { check, write } from '../elan/write'

export const isLean = true
export const hasSpeakers = true

export function read(input: Input): Grid {
  const { text, file, chosen } = input
  const eaf = parseEaf(text, file)
  const speakers = speakersOf(eaf, file, chosen.tiers)
  const sentences = sentencesOf(speakers)
  if (sentences.length === 0) throw new InputError('the tiers of its words are empty.', { file })
  const cuts = cutWords(sentences, input)
  const rows = new SliceColumns(text, file)
  const starts = [0]
  const misaligned: number[] = []
  const blanks = NAMES.slice(1).map(() => MISSING)
  for (const [at, sentence] of sentences.entries()) {
    const { speaker, utterance, words } = sentence
    const forms = cuts.get(sentence) ?? []
    const position = Math.ceil((text.length * (at + 1)) / sentences.length)
    for (const form of forms) rows.addRow([form, ...blanks], utterance.line, position)
    for (const word of words) {
      const { cells, misfits } = analysisOf(word, speaker)
      if (misfits.length > 0) misaligned.push(word.line)
      rows.addRow(cells, word.line, position)
    }
    starts.push(starts[at] + forms.length + words.length)
  }
  const { columns, lines } = rows.finish()
  const isGlossed = columns[NAMES.indexOf(MORPH_GLOSSES)].values.some(Boolean)
  const notes = [
    misaligned.length > 0 &&
      `the glosses or tags of ${counted(misaligned.length, 'word')} do not line up with the morphs (${numbered('line', misaligned)}). They are not read, and stay in the file.`,
    ...unreadNotes(eaf, speakers, chosen.tiers),
  ].filter((note) => note !== false)
  return {
    columns: columns.map((column, at) => ({ ...column, name: NAMES[at] })),
    lines,
    named: true,
    sentenceStarts: new Int32Array(starts),
    translations: translationsOf(sentences),
    defaultRoles: { class: isGlossed ? MORPH_GLOSSES : 'tag', ignored: [] },
    guesses: {
      tiers: choiceOf(speakers),
      ...(cuts.size > 0 && { wordCharacters: chosen.wordCharacters ?? '' }),
    },
    tiers: eaf.tiers.map(({ name }) => name),
    warnings: notes.map((note) => located(note, { file })),
  }
}

function unreadNotes(
  { tiers: all, orphans }: Eaf,
  speakers: readonly Speaker[],
  chosen: Reading['tiers'] = {},
): (string | false)[] {
  const read = new Set(speakers.flatMap(({ tiers, text }) => [text, ...Object.values(tiers)]))
  const lost = orphans.filter(({ tier, value }) => value && read.has(tier)).map(({ line }) => line)
  const formless = speakers.flatMap(({ tiers: { [WORD]: forms } }) =>
    (forms ? unitOf(forms).annotations : []).flatMap((word) =>
      valueFor(word, forms) ? [] : word.line,
    ),
  )
  const names = new Set(Object.values({ ...chosen, [WORD]: [] }).flat())
  const unplaced = all.filter((tier) => names.has(tier.name) && !read.has(tier))
  return [
    lost.length > 0 &&
      `${counted(lost.length, 'annotation')} cannot be placed under any on the parent tier (${numbered('line', lost)}). Those are not read, and stay in the file.`,
    formless.length > 0 &&
      `skipped ${counted(formless.length, 'word')} without a form (${numbered('line', formless)}).`,
    unplaced.length > 0 &&
      `not read: ${listed(unplaced.map(({ name }) => `"${name}"`))}. A speaker has one tier of each kind, which must depend on that speaker's words, or for a translation on the utterances.`,
  ]
}
