import { MISSING } from '../../../sdk'
import { cellOf } from '../../data/column'
import { findColumn } from '../../data/sheet'
import { segmenterOf } from '../../../sdk/text/segments'
import { answerOption, makeInstances, WORD_LIST_OPTIONS, WORD_OPTION } from '../instances'
import { letterWindows, NO_WORD } from '../letters'
import { EARLIER_CUTS, SEGMENT_OPTIONS, segmentingOption } from '../segment-options'
import { defineStep } from '../step'
import { keepRows } from '../step-data'
import { windowOptions } from '../windows'

export const phonemes = defineStep({
  label: 'Letters to phonemes, aligned',
  help: 'A window for each letter, from a lexicon that has one phoneme or silent mark for each.',
  suits: ['table'],
  makesInstances: true,
  options: {
    ...EARLIER_CUTS,
    word: WORD_OPTION,
    phonemes: answerOption('Phonemes', 'The column with one phoneme for each letter.'),
    stress: {
      type: 'column',
      label: 'Stress',
      help: 'A column with one stress mark for each letter, which joins its phoneme in the class.',
      default: '',
      annotation: true,
    },
    ...SEGMENT_OPTIONS,
    phonemeSegments: segmentingOption('Cut phonemes into', 'phonemes'),
    silent: {
      type: 'text',
      label: 'Silent letter',
      help: 'The sign for a letter without a sound.',
      default: '-',
    },
    ...windowOptions('letters', 4, 4),
    ...WORD_LIST_OPTIONS,
  },
  leading: ['word', 'phonemes', 'left', 'right'],
  apply(data, options, { report }) {
    const word = findColumn(data, options.word)
    const answers = [options.phonemes, options.stress].filter((name) => name)
    const [sounds, stresses] = answers.map((name) => findColumn(data, name))
    const lettersOf = segmenterOf(options)
    const phonemesOf = segmenterOf({
      segments: options.phonemeSegments,
      earlierCuts: options.earlierCuts,
    })
    const marksOf = (cell: string): string[] => (cell.includes(' ') ? cell.split(/ +/) : [...cell])

    const { sourceRows, shape } = letterWindows(data, options, (row) => {
      const [form, transcription] = [cellOf(word, row), cellOf(sounds, row)]
      const segments = lettersOf(form)
      if (form === MISSING) report(NO_WORD, row, transcription)
      if (form === MISSING || transcription === MISSING) return { segments }
      const classes = phonemesOf(transcription)
      const marks = stresses ? marksOf(cellOf(stresses, row)) : classes.map(() => '')
      if (classes.length === segments.length && marks.length === segments.length) {
        return { segments, classes: classes.map((phoneme, at) => phoneme + marks[at]) }
      }
      const lacking = classes.length === segments.length ? 'stress mark' : 'phoneme'
      report(
        `Words without one ${lacking} for each letter, which get no class`,
        row,
        `${form} ${transcription}`,
      )
      return { segments }
    })
    const separator = options.phonemeSegments === 'spaces' || stresses ? ' ' : ''
    return makeInstances(keepRows(data, sourceRows), {
      ...shape,
      inputs: [options.word],
      keep: options.keep,
      answers,
      together: [options.word, options.lemma],
      spelling: { kind: 'phonemes', column: options.word, silent: options.silent, separator },
    })
  },
})
