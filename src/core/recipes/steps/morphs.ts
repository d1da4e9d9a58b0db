import { MISSING, type Column, type Settings } from '../../../sdk'
import { cellOf, mapValues } from '../../data/column'
import { findColumn, type Sheet } from '../../data/sheet'
import { MORPH_START, NO_BOUNDARY } from '../../outcomes/form/spelling'
import {
  comparable,
  LEIPZIG_SIGN,
  literalMorphs,
  readingsOf,
  wordOf,
  type Marks,
  type Morph,
} from '../../text/analyses'
import { withoutBrackets } from '../../../sdk/text/ipa'
import { segmenterOf } from '../../../sdk/text/segments'
import { answerOption, makeInstances, WORD_LIST_OPTIONS, WORD_OPTION } from '../instances'
import { FOCUS_LETTER, letterWindows, NO_WORD } from '../letters'
import { sampleOf } from '../options'
import { EARLIER_CUTS, SEGMENT_OPTIONS } from '../segment-options'
import { defineStep } from '../step'
import { keepRows } from '../step-data'
import { windowOptions } from '../windows'

const MARKS = [' @@', '+', '/', '|', '·', '-', '=', '.', '#', ' ']

/** How analyses are read, and what of a word and its morphs must agree. */
interface Reader {
  readonly wordOf: (analysis: string) => string
  readonly readingsOf: (analysis: string) => Iterable<Morph[]>
  readonly comparable: (text: string) => string
  /** Whether a cell has any boundary. */
  readonly isAnalysed: (cell: string) => boolean
}

export const morphs = defineStep({
  label: 'Morpheme boundaries',
  help: 'A window for each letter, whose class says whether a morph starts there.',
  suits: ['table'],
  makesInstances: true,
  options: {
    ...EARLIER_CUTS,
    word: {
      ...WORD_OPTION,
      help: 'The column with the plain word. Without one, it is the analysis less its marks.',
      default: '',
      guess: (sheet) => (sheet.columns.length > 1 ? WORD_OPTION.guess(sheet) : ''),
    },
    analysis: answerOption('Analysis', 'The column with forms such as book+ing.'),
    mark: {
      type: 'text',
      label: 'Boundary mark',
      help: 'What stands between two morphs. The Leipzig signs = ~ < > and Ø are understood too.',
      guess: commonestMark,
    },
    typeMark: {
      type: 'text',
      label: 'Type mark',
      help: 'What stands between a morph and its type, as the colon does in ing:SUFFIX.',
      default: '',
      guess(sheet, { analysis }) {
        const analyses = sampleOf(sheet, analysis)
        return analyses.filter((one) => one.includes(':')).length > analyses.length / 2 ? ':' : ''
      },
    },
    typed: {
      type: 'switch',
      label: 'Predict types',
      help: 'The class also says what type of morph starts, where the analyses have types or Leipzig signs.',
      default: true,
    },
    ...SEGMENT_OPTIONS,
    ...windowOptions('letters', 4, 4),
    ...WORD_LIST_OPTIONS,
  },
  leading: ['word', 'analysis', 'left', 'right'],
  apply(data, options, { purpose, report }) {
    const { mark, typeMark } = options
    const analyses = findColumn(data, options.analysis)
    const reader = (options.earlierCuts ? earlierReader : readerOf)(options)
    const word: Column = options.word
      ? findColumn(data, options.word)
      : { ...mapValues(analyses, reader.wordOf), name: 'word' }
    // New words that stand in the column of analyses are not analyses, unless one has a boundary.
    const unanalysed =
      purpose === 'new' && !options.word && !analyses.values.some(reader.isAnalysed)
    const lettersOf = segmenterOf(options)

    const { sourceRows, shape } = letterWindows(data, options, (row) => {
      const [form, analysis] = [cellOf(word, row), cellOf(analyses, row)]
      const segments = lettersOf(form)
      if (form === MISSING) report(NO_WORD, row, analysis)
      if (form === MISSING || analysis === MISSING || unanalysed) return { segments }
      const letters = segments.map(reader.comparable)
      const spelt = options.earlierCuts ? form : letters.join('')
      const reading = readingThatSpells(spelt, analysis, reader)
      const classes = reading && boundaries(letters, reading, options.typed)
      const fault = reading ? 'have a boundary inside a segment' : 'do not spell their word'
      if (!classes)
        report(`Analyses that ${fault}, which give no class`, row, `${form} ${analysis}`)
      return { segments, classes }
    })
    const plainWords = options.word
      ? []
      : [{ ...word, codes: sourceRows.map((row) => word.codes[row]) }]
    return makeInstances(keepRows(data, sourceRows), {
      ...shape,
      remembered: [...shape.remembered, ...plainWords],
      inputs: options.word ? [options.word] : [],
      keep: options.keep,
      answers: [options.analysis],
      together: [word.name, options.lemma],
      spelling: { kind: 'morphs', column: word.name, letter: FOCUS_LETTER, mark, typeMark },
    })
  },
})

function readerOf(marks: Marks): Reader {
  const { mark } = marks
  return {
    wordOf: (analysis) => wordOf(analysis, marks),
    readingsOf: (analysis) => readingsOf(analysis, marks),
    comparable: (text) => comparable(text, marks),
    isAnalysed: (cell) =>
      cell.includes(mark) || (LEIPZIG_SIGN.test(mark) && LEIPZIG_SIGN.test(cell)),
  }
}

function earlierReader(marks: Marks): Reader {
  return {
    wordOf: (analysis) => textOf(literalMorphs(analysis, marks)),
    readingsOf: (analysis) => [literalMorphs(analysis, marks)],
    comparable: (text) => text,
    isAnalysed: (cell) => cell.includes(marks.mark),
  }
}

function readingThatSpells(word: string, analysis: string, reader: Reader): Morph[] | undefined {
  for (const written of reader.readingsOf(analysis)) {
    const reading = written.map((morph) => ({ ...morph, text: reader.comparable(morph.text) }))
    if (textOf(reading) === word) return reading
  }
  return undefined
}

function textOf(analysis: readonly Morph[]): string {
  return analysis.map(({ text }) => text).join('')
}

/** The class of each segment, or nothing if a morph starts inside one. Zero morphs have no place. */
function boundaries(
  segments: readonly string[],
  analysis: readonly Morph[],
  typed: boolean,
): string[] | undefined {
  const classes = segments.map(() => NO_BOUNDARY)
  let at = 0
  for (const [index, { text, type, sign }] of analysis.entries()) {
    // A word's first morph follows no boundary, though it may be an infix.
    const start = sign === '' || (index === 0 && sign !== '<') ? MORPH_START : sign
    let covered = ''
    for (; covered.length < text.length && at < segments.length; covered += segments[at++])
      if (covered === '' && segments[at] !== '') classes[at] = typed ? start + type : MORPH_START
    if (covered !== text) return undefined
  }
  return classes
}

function commonestMark(sheet: Sheet, { analysis, earlierCuts }: Settings): string {
  const written = sampleOf(sheet, analysis)
  const analyses = earlierCuts ? written : written.map(withoutBrackets)
  const has = (one: string, mark: string): boolean =>
    mark === '-' && !earlierCuts ? LEIPZIG_SIGN.test(one) : one.includes(mark)
  const counts = MARKS.map((mark) => analyses.filter((one) => has(one, mark)).length)
  // A space is part of some marks, so it wins only if it is clearly the commoner.
  const most = Math.max(...counts)
  return most === 0 ? '+' : MARKS[counts.findIndex((count) => count >= 0.8 * most)]
}
