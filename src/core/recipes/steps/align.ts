import type { TableView } from '../../../sdk'
import { cellOf, mapValues } from '../../data/column'
import { classesOf, featuresOf, labelledRows, type Dataset } from '../../data/dataset'
import { findColumn } from '../../data/sheet'
import { InputError } from '../../errors'
import { SPELLING } from '../../outcomes/form/spelling'
import {
  align as alignEntries,
  MOST_LETTERS,
  writeAlignment,
  type Alignment,
} from '../../text/alignment'
import { withoutStress } from '../../../sdk/text/ipa'
import { segmenterOf, type Segmenter } from '../../../sdk/text/segments'
import { whole } from '../../wording'
import { answerOption, makeInstances, WORD_LIST_OPTIONS, WORD_OPTION } from '../instances'
import { ENTRY, FOCUS_LETTER, letterWindows, POSITION, type Spelled } from '../letters'
import type { StepOptions, ValuesOf } from '../options'
import { EARLIER_CUTS, SEGMENT_OPTIONS, segmentingOption } from '../segment-options'
import { defineStep, type Learning } from '../step'
import { keepRows } from '../step-data'
import { windowOptions } from '../windows'

/** The class of a silent letter. No transcription has it as a phoneme. */
const SILENT = '(silent)'
const MOST_SHOWN = 20_000
/** In a usual lexicon. */
const LETTERS_IN_A_WORD = 8
const PHONEMES = 50

const OPTIONS = {
  ...EARLIER_CUTS,
  word: WORD_OPTION,
  phonemes: answerOption('Pronunciation', 'The column with the transcription.'),
  ...SEGMENT_OPTIONS,
  phonemeSegments: segmentingOption('Cut pronunciations into', 'phonemes'),
  stress: {
    type: 'switch',
    label: 'Predict stress',
    help: 'The marks ˈ and ˌ join the phoneme after them. Otherwise they are left out.',
    default: true,
  },
  ...windowOptions('letters', 4, 4),
  ...WORD_LIST_OPTIONS,
} as const satisfies StepOptions

type Values = ValuesOf<typeof OPTIONS>

/** Each aligned training word: its spelling, and its letters with their phonemes. */
type Alignments = readonly (readonly [word: string, alignment: string])[]

const learning: Learning<Values, Alignments> = {
  fit(lexicon, options, { report }) {
    const [word, sounds] = [findColumn(lexicon, SPELLING), classesOf(lexicon)]
    const aligned = alignRows(lexicon, options)
    const alignments: [string, string][] = []
    const training = windowsOf(lexicon, options, (row) => {
      const { segments, classes } = aligned[row]
      if (!classes) {
        const fault =
          segments.length > MOST_LETTERS ? `have over ${MOST_LETTERS} letters` : 'cannot be aligned'
        report(
          `Words that ${fault}, which are tested but not learned from`,
          row,
          `${cellOf(word, row)} /${cellOf(sounds, row)}/`,
        )
        return { segments: [] }
      }
      alignments.push([cellOf(word, row), writeAlignment(paired(segments, classes))])
      return aligned[row]
    })
    if (training.rows === 0)
      throw new InputError(
        'no word can be aligned. Check how the pronunciations are cut up.',
        lexicon,
      )
    return { model: alignments, training }
  },

  apply(_, items, options) {
    const word = findColumn(items, SPELLING)
    const lettersOf = keptSegmenter(options)
    return windowsOf(items, options, (row) => ({ segments: lettersOf(cellOf(word, row)) }))
  },

  // Jobs and folds are known by a hash of these, and those of Kindred 0.1.0 had no such option.
  kept: ({ earlierCuts, ...options }) => (earlierCuts ? options : { earlierCuts, ...options }),

  expansion: {
    rowOf: (windows, window) => Number(cellOf(findColumn(windows, ENTRY), window)) - 1,
    nameOf(windows, window) {
      const [position, letter] = [POSITION, FOCUS_LETTER].map((name) =>
        cellOf(findColumn(windows, name), window),
      )
      return `Letter ${position}, ${letter}`
    },
    sizeOf: ({ left, right }) => ({
      instancesPerRow: LETTERS_IN_A_WORD,
      addedFeatures: Number(left) + Number(right),
      classes: PHONEMES,
    }),
    assemble: (classes) => classes.filter((label) => label !== SILENT).join(' '),
  },

  views(alignments): TableView[] {
    const cut =
      alignments.length > MOST_SHOWN ? ` These are the first ${whole(MOST_SHOWN)} words.` : ''
    return [
      {
        kind: 'table',
        title: 'Alignments',
        note: `Each letter with its phonemes; ∅ is silent.${cut}`,
        columns: ['Word', 'Alignment'],
        rows: alignments.slice(0, MOST_SHOWN),
      },
    ]
  },
}

/** The dataset keeps a row for each word, so that a word is scored by its whole pronunciation. */
export const align = defineStep({
  label: 'Letters to phonemes, not aligned',
  help: 'Learns which letters go with which phonemes, then makes a window for each letter.',
  suits: ['table'],
  makesInstances: true,
  options: OPTIONS,
  leading: ['word', 'phonemes', 'left', 'right'],
  apply(data, options) {
    const phonemesOf = segmenterOf({
      segments: options.phonemeSegments,
      earlierCuts: options.earlierCuts,
    })
    const spaced = (cell: string): string =>
      phonemesOf(options.stress ? cell : withoutStress(cell))
        .filter((phoneme) => phoneme.trim() !== '')
        .join(' ')
    return makeInstances(data, {
      kind: 'lexicon',
      features: [{ ...mapValues(findColumn(data, options.word), (form) => form), name: SPELLING }],
      classes: mapValues(findColumn(data, options.phonemes), spaced),
      inputs: [options.word],
      keep: options.keep,
      answers: [options.phonemes],
      together: [options.word, options.lemma],
      spelling: { kind: 'phonemes', column: options.word, silent: SILENT, separator: ' ' },
    })
  },
  learning,
})

/** Each row's alignment if all rows are learned from, for looking at. Null where there is none. */
export function alignmentsOf(lexicon: Dataset): (Alignment | null)[] {
  const options = lexicon.provenance?.learned.find(({ step }) => step === 'align')?.options
  const alignments = new Array<Alignment | null>(lexicon.rows).fill(null)
  if (!options) return alignments
  const rows = labelledRows(lexicon)
  alignRows(keepRows(lexicon, rows), options as Values).forEach(({ segments, classes }, at) => {
    if (classes) alignments[rows[at]] = paired(segments, classes)
  })
  return alignments
}

/** Each word's letters, with their phonemes if it can be aligned. */
function alignRows(lexicon: Dataset, options: Values): Spelled[] {
  const [word, sounds] = [findColumn(lexicon, SPELLING), classesOf(lexicon)]
  const lettersOf = keptSegmenter(options)
  const entries = Array.from(word.codes, (_, row) => ({
    letters: lettersOf(cellOf(word, row)),
    phonemes: cellOf(sounds, row).split(' '),
  }))
  const lengths = alignEntries(
    entries.map(({ letters, phonemes }) => ({
      letters: letters.map((letter) => letter.toLowerCase()),
      phonemes: phonemes.map(withoutStress),
    })),
    options.earlierCuts === false,
  )
  return entries.map(({ letters, phonemes }, row) => ({
    segments: letters,
    classes: lengths[row]?.map((length) => phonemes.splice(0, length).join(' ') || SILENT),
  }))
}

function paired(letters: readonly string[], classes: readonly string[]): Alignment {
  return letters.map((letter, at) => [letter, classes[at] === SILENT ? '' : classes[at]])
}

function keptSegmenter(options: Values): Segmenter {
  return segmenterOf({ ...options, earlierCuts: options.earlierCuts !== false })
}

/** The windows of a lexicon's words, with its further features and any exemplar weights. */
function windowsOf(lexicon: Dataset, options: Values, spell: (row: number) => Spelled): Dataset {
  const { sourceRows, shape } = letterWindows(lexicon, options, spell)
  const { roles, file } = lexicon
  const carried = keepRows(lexicon, sourceRows)
  const further = featuresOf(carried).filter(({ name }) => name !== SPELLING)
  const weights = carried.columns.filter(({ name }) => name === roles.weight)
  const remembered = [findColumn(carried, SPELLING), ...shape.remembered]
  return {
    file,
    rows: carried.rows,
    lines: carried.lines,
    columns: [...remembered, ...weights, ...shape.features, ...further, shape.classes],
    roles: { ...roles, ignored: remembered.map(({ name }) => name) },
  }
}
