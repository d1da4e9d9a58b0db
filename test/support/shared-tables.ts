// What each file of the reference data is: a table with a class, or something else.
import { readdirSync } from 'node:fs'
import { basename, join, relative, sep } from 'node:path'
import { ROOT } from '../../build/setup.js'
import { sharedPath } from '../../build/shared-data.js'
import type { Reading } from '../../src/core/formats/reading'

export interface SharedTable {
  readonly files: RegExp
  /** By name or number. */
  readonly class: string
  readonly reading?: Partial<Reading>
  /** Columns that are put back, though the defaults leave them out. */
  readonly used?: string[]
}

export const TABLES: SharedTable[] = [
  { files: /^cases\/(free-text|many-classes|measurements|noisy-repeats)\.tsv$/, class: 'y' },
  { files: /^cases\/free-text\.tsv$/, class: 'y', used: ['context', 'lemma'] },
  { files: /^cases\/noise-twice\.csv$/, class: 'y' },
  { files: /^cases\/(case-twice|twice|overlap-\w+)\.csv$/, class: 'class', used: ['word'] },
  { files: /^cases\/id-sorted\.csv$/, class: 'class' },
  { files: /^cases\/formants\.csv$/, class: 'vowel' },
  { files: /^cases\/prs\.csv$/, class: 'pos' },
  { files: /^cases\/wug-answers.*\.csv$/, class: 'response' },
  { files: /^data\/features\/eng\.ftr$/, class: 'voice' },
  { files: /^data\/features\/ipa_all/, class: 'voi' },
  { files: /^data\/past-tense\/CELEXFull_ipa/, class: 'past_type2' },
  { files: /^data\/past-tense\/Wug_ipa/, class: 'past_type' },
  { files: /^data\/past-tense\/eng2_wug/, class: 'human_rating' },
  { files: /^data\/past-tense\/Wug_unimorph/, class: '4' },
  { files: /^data\/ppattach\//, class: '6', reading: { format: 'columns' } },
  { files: /^data\/tables\/Endresen/, class: 'Score' },
  { files: /^data\/tables\/Morpholex/, class: 'SUFF_1_Length', reading: { sheet: '3' } },
  { files: /^data\/tables\/base-mc1k/, class: '#syllable' },
  { files: /^data\/tables\/dative/, class: 'RealizationOfRecipient' },
  { files: /^data\/tables\/duryagin/, class: 'vowel' },
  { files: /^data\/tables\/dutch_causatives/, class: 'Aux' },
  { files: /^data\/tables\/greek/, class: 'LikertScore' },
  { files: /^data\/tables\/lexdec/, class: 'Correct' },
  { files: /^data\/tables\/lexdec/, class: 'RT' },
  { files: /^data\/tables\/loaddata/, class: 'CONSTRUCTION' },
  { files: /^data\/uci\/arff\/(audiology|kr|mushroom|nursery|soybean)/, class: 'class' },
  { files: /^data\/uci\/arff\/(splice|tic-tac-toe|vote)/, class: 'Class' },
  { files: /^data\/uci\/c45\/\w+\.(data|test)$/, class: 'class' },
]

/** Each with the reason that no classifier is run on it. */
export const OTHER_FILES: Record<string, RegExp[]> = {
  'It describes other files': [/\.names$/, /cats\.txt$/],
  'It is a corpus or a text, which is for taggers': [
    /^data\/(brown|conll2000|elan|flex|glossing|toolbox|ud)\//,
    /^data\/layouts\/(GUM|eindh|pt\.cupt)/,
  ],
  'It pairs words with forms, and has neither features nor a class until a recipe makes them': [
    /^data\/(g2p|inflection|morphology)\//,
    /^data\/(past-tense\/CELEXFull_unimorph|layouts\/KSL)/,
  ],
}

const CASES = join(ROOT, 'test', 'cases')

/** Every published file, as `data/FOLDER/NAME`. What lies directly in `data` is no data set. */
export function publishedFiles(): string[] {
  return readdirSync(sharedPath('data'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.parentPath !== sharedPath('data'))
    .map(({ parentPath, name }) =>
      relative(sharedPath(), join(parentPath, name)).split(sep).join('/'),
    )
    .sort()
}

/** The invented cases that `TABLES` names, as `cases/NAME`, and the published files. */
export function sharedFiles(): string[] {
  const cases = readdirSync(CASES).map((name) => `cases/${name}`)
  const tables = cases.filter((file) => TABLES.some(({ files }) => files.test(file)))
  return [...tables.sort(), ...publishedFiles()]
}

export function pathOf(file: string): string {
  return file.startsWith('cases/') ? join(CASES, basename(file)) : sharedPath(file)
}
