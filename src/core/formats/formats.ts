export interface Format {
  readonly label: string
  /** The first is the usual one. Without any, only the content tells the format. */
  readonly extensions: readonly string[]
  /** Whether files of this format usually start with a row of column names. */
  readonly hasHeader: boolean
  /** Any table; instances, whose every column is a feature or the class; words with their forms; or sentences of tokens. */
  readonly holds: 'table' | 'instances' | 'words' | 'corpus'
  /** For words with their forms: the column that is predicted as a form, the one it is made from, and the step that makes features of it for classifiers. */
  readonly form?: { readonly column: string; readonly word: string; readonly step: string }
  /** The column that is the class unless the user chooses another, in words. */
  readonly defaultClass: string
  /** What its files may hold beside their rows, which no other format gets. */
  readonly extras?: string
  /** Whether it holds each sentence's free translation. */
  readonly keepsTranslations?: boolean
  /** Whether a corpus's file can gain and lose columns, rather than having fixed fields. */
  readonly takesAnyColumn?: boolean
  /** For a format that the first line gives away, after any comments: whether it does. */
  readonly starts?: (line: string, text: string) => boolean
}

function format(
  label: string,
  holds: Format['holds'],
  extensions: string[],
  more: Partial<Omit<Format, 'label' | 'holds' | 'extensions' | 'hasHeader'>> = {},
): Format {
  const hasHeader = holds === 'table'
  return { label, holds, extensions, hasHeader, defaultClass: 'the last column', ...more }
}

/** Each id names a module in `codecs/`. This file imports none, so it is cheap to import. */
export const FORMATS = {
  csv: format('CSV', 'table', ['csv']),
  tsv: format('Tab-separated', 'table', ['tsv', 'tab']),
  xlsx: format('Excel workbook', 'table', ['xlsx', 'xlsm']),
  arff: format('ARFF (Weka)', 'instances', ['arff'], {
    starts: (line) => /^\s*@relation\s/i.test(line),
  }),
  c45: format('C4.5, with a .names file', 'instances', [], {
    defaultClass: 'the class of the .names file',
  }),
  timbl: format('TiMBL, with commas', 'instances', []),
  columns: format('TiMBL, in columns', 'instances', []),
  lexicon: format('Lexicon (word, phonemes)', 'words', ['dict'], {
    defaultClass: 'the phonemes',
    form: { column: 'phonemes', word: 'word', step: 'align' },
  }),
  unimorph: format('UniMorph (lemma, form, features)', 'words', [], {
    defaultClass: 'the form',
    form: { column: 'form', word: 'lemma', step: 'words' },
  }),
  conll: format('CoNLL columns', 'corpus', ['conll'], {
    takesAnyColumn: true,
    keepsTranslations: true,
  }),
  conllu: format('CoNLL-U', 'corpus', ['conllu'], {
    defaultClass: 'UPOS',
    extras: 'comments, multiword tokens and empty nodes',
    starts: (line) => /^1(-\d+)?(\t[^\t]+){9}$/.test(line) && /\t_(\t|$)/.test(line),
  }),
  conllup: format('CoNLL-U Plus', 'corpus', ['conllup', 'cupt'], {
    defaultClass: 'UPOS, or else the last column',
    extras: 'comments, multiword tokens and empty nodes',
    takesAnyColumn: true,
  }),
  flextext: format('FLEx interlinear text', 'corpus', ['flextext'], {
    defaultClass: 'the part of speech',
    extras: 'citation forms, languages, identifiers and unapproved analyses',
    keepsTranslations: true,
    starts: (line, text) => /^\s*</.test(line) && text.includes('<interlinear-text'),
  }),
  toolbox: format('Toolbox text or lexicon', 'corpus', [], {
    defaultClass: 'the morph glosses, or else a column that is filled',
    extras: 'references, notes and other markers',
    keepsTranslations: true,
  }),
  eaf: format('ELAN annotations', 'corpus', ['eaf'], {
    defaultClass: 'the morph glosses, or else the part of speech',
    extras: 'times, speakers, links to recordings and other tiers',
    keepsTranslations: true,
    starts: (line, text) => /^\s*</.test(line) && text.includes('<ANNOTATION_DOCUMENT'),
  }),
  slash: format('Tagged text (word/tag)', 'corpus', [], { defaultClass: 'the tag' }),
  underscore: format('Tagged text (word_TAG)', 'corpus', [], { defaultClass: 'the tag' }),
  vertical: format('Vertical (TreeTagger, CWB)', 'corpus', ['vrt', 'vert'], {
    defaultClass: 'the tag',
    extras: 'other markup and attributes',
    takesAnyColumn: true,
  }),
  mbt: format('MBT, with <utt>', 'corpus', [], { defaultClass: 'the tag', takesAnyColumn: true }),
  dictionary: format('Tag dictionary (word, tags)', 'instances', [], { defaultClass: 'the tag' }),
  text: format('Plain text', 'corpus', [], { defaultClass: 'none' }),
}

export type FormatId = keyof typeof FORMATS

export const FORMAT_IDS = Object.keys(FORMATS) as [FormatId, ...FormatId[]]

export function formatByExtension(name: string): FormatId | undefined {
  return FORMAT_IDS.find((id) => FORMATS[id].extensions.includes(extensionOf(name)))
}

/** The last extension before any `.gz`, in lower case. Empty if there is none. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name.replace(/\.gz$/i, ''))?.[1].toLowerCase() ?? ''
}

/** The name without its extension and any `.gz`. */
export function stemOf(name: string): string {
  return name.replace(/\.gz$/i, '').replace(/\.[^./\\]+$/, '')
}
