import { join } from 'node:path'
import { brownSentences, sharedText } from '../build/shared-data.js'
import { linesOf, writeLines } from './files.js'

/**
 * Real data in units that are sampled whole, with the number of rows in each.
 * @typedef {{ format: string, header?: string, units: string[], rowsIn?: (unit: string) => number }} Source
 */

/** Each learner is tested on this many rows or tokens, whatever it is trained on. */
const TESTED = 5000

/** @satisfies {Record<string, (folder: string) => Source>} */
const SOURCES = {
  GP: (folder) => ({ format: 'columns', units: bothParts(folder, 'gp') }),
  NP: (folder) => ({ format: 'columns', units: bothParts(folder, 'np') }),
  'PP verbs': (folder) => ({
    format: 'tsv',
    header: 'verb\tpreposition\tattachment',
    units: bothParts(folder, 'pp').map((line) => {
      const [verb, , preposition, , attachment] = line.split(' ')
      return [verb, preposition, attachment].join('\t')
    }),
  }),
  Brown: () => ({
    format: 'slash',
    units: brownSentences(),
    rowsIn: (sentence) => sentence.split(/\s+/).length,
  }),
  'Brown table': () => ({
    format: 'tsv',
    header: 'number\tword\tlength\ttag',
    units: brownSentences()
      .flatMap((sentence) => sentence.split(/\s+/))
      .map((token, at) => {
        const word = token.slice(0, token.lastIndexOf('/'))
        return [at, word, word.length, token.slice(word.length + 1)].join('\t')
      }),
  }),
  Chunks: () => ({
    format: 'conll',
    units: sharedText('conll2000', 'train.txt.gz')
      .trim()
      .split(/\n\s*\n/)
      .map((sentence) => `${sentence}\n`),
    rowsIn: (sentence) => sentence.split('\n').length - 1,
  }),
  Lemmas: () => ({
    format: 'conllu',
    units: ['en_ewt', 'uk_iu']
      .flatMap((name) => ['dev', 'test'].map((part) => `${name}-ud-${part}.conllu.gz`))
      .flatMap((file) => sharedText('ud', file).trim().split('\n\n'))
      .map((sentence) => `${sentence.replaceAll(/^#.*\n/gm, '')}\n`),
    rowsIn: (sentence) => sentence.match(/^\d+\t/gm)?.length ?? 0,
  }),
  Glosses: () => ({
    format: 'toolbox',
    units: sharedText('glossing', 'ddo-train-track2-uncovered.gz')
      .trim()
      .split('\n\n')
      .map((record) => `${record}\n`),
    rowsIn: (record) => record.split('\n')[0].split(' ').length - 1,
  }),
  NETtalk: () => ({
    format: 'tsv',
    header: 'word\tphonemes\tunaligned',
    units: sharedText('g2p', 'nettalk.data.gz')
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter((entry) => entry.length === 4 && entry[0].length === entry[1].length)
      .map(([word, phonemes]) => [word, phonemes, phonemes.replaceAll('-', '')].join('\t')),
  }),
  Inflection: () => ({
    format: 'tsv',
    header: 'lemma\tform\tfeatures',
    units: ['arabic', 'finnish', 'german', 'hebrew', 'navajo', 'turkish'].flatMap((language) =>
      sharedText('inflection', `${language}-train-high.gz`)
        .trimEnd()
        .split('\n')
        .map((line) => `${line};${language}`),
    ),
  }),
  Morphs: () => ({
    format: 'tsv',
    header: 'word\tanalysis\tcategory',
    units: sharedText('morphology', 'eng.word.dev.tsv.gz').trimEnd().split('\n'),
  }),
}

/** @typedef {keyof typeof SOURCES} SourceName */

/**
 * @param {string} folder
 * @param {string} task
 */
function bothParts(folder, task) {
  return ['train', 'test'].flatMap((part) => linesOf(join(folder, `${task}.${part}`)))
}

/**
 * Writes a test file, and a training file of about each size. Each is spread evenly over the source,
 * which may be sorted.
 * @param {string} folder
 * @param {SourceName} name
 * @param {number[]} sizes
 */
export function writeSamples(folder, name, sizes) {
  /** @type {Source} */
  const { format, header, units, rowsIn = () => 1 } = SOURCES[name](folder)
  /** @type {(from: string[], rows: number) => (unit: string, at: number) => boolean} */
  const evenly = (from, rows) => {
    const share = rows / from.reduce((sum, unit) => sum + rowsIn(unit), 0)
    if (share > 1) throw new Error(`${name} has fewer than ${rows} rows.`)
    return (_, at) => Math.floor((at + 1) * share) > Math.floor(at * share)
  }
  /** @type {(part: string | number, lines: string[]) => string} */
  const write = (part, lines) =>
    writeLines(join(folder, `${name}.${part}`), header ? [header, ...lines] : lines)

  const isTested = evenly(units, TESTED)
  const rest = units.filter((unit, at) => !isTested(unit, at))
  return {
    format,
    test: write('test', units.filter(isTested)),
    trains: sizes.map((rows) => write(rows, rest.filter(evenly(rest, rows)))),
  }
}
