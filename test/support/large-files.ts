// Files of each format and shape, with as many items as one asks for.
import { cellXml, workbookOf } from './workbooks'

const times = (count: number, make, between = '') =>
  Array.from({ length: count }, (_, at) => make(at.toString(36), at)).join(between)

const conllu = (id: string, word: string) => `${id}\t${word}\t${word}\tN\t_\t_\t0\troot\t_\t_\n`
const flexWord = (word: string) => `<word><item type="txt">${word}</item></word>\n`
const utterance = (word: string) =>
  `<ANNOTATION><ALIGNABLE_ANNOTATION><ANNOTATION_VALUE>ŋ${word} a b</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>\n`

/** By a name that ends in the file's extension: the format, and the content. */
export const SHAPES: Record<string, [format: string, (count: number) => string | Uint8Array]> = {
  'distinct cells.tsv': ['tsv', (n) => `a\tb\n${times(n, (id) => `Ŋ${id}\tb${id}\n`)}`],
  'distinct numbers.csv': ['csv', (n) => `a,b\n${times(n, (_, at) => `${at}.5,-${at}\n`)}`],
  'long cells.tsv': [
    'tsv',
    (n) => `a\tb\n${times(n / 10, (id) => `${'Ŋa '.repeat(80)}${id}\tb\n`)}`,
  ],
  'escaped cells.csv': ['csv', (n) => `# A note\n"a","b"\n${times(n, (id) => `"a""${id}","b"\n`)}`],
  'ragged cells.csv': ['csv', (n) => `a,b,\n${'kat,n\n'.repeat(n)}`],
  'stray marks.tsv': ['tsv', (n) => `a\tb\n${'"kat\tn\n'.repeat(n)}`],
  'many columns.csv': [
    'csv',
    (n) => times(n / 2500, (row) => `${times(5000, (id) => `${row}-${id}`, ',')}\n`),
  ],
  'comments.csv': ['csv', (n) => `a,b\nc,d\n${'# a note\n'.repeat(n)}`],
  'documents.csv': [
    'csv',
    (n) => `kindred_document,kindred_sentence,word\n${times(n, (_, at) => `${at % 2},${at},a\n`)}`,
  ],
  'alternating documents.csv': ['csv', (n) => `kindred_document,word\n${'a,a\nb,a\n'.repeat(n)}`],
  'distinct cells.arff': [
    'arff',
    (n) =>
      `@attribute a string\n@attribute b string\n@data\n${times(n, (id) => `{0 'a ${id}'}\n`)}`,
  ],
  'distinct words.conllu': ['conllu', (n) => times(n, (id) => `${conllu('1', id)}\n`)],
  'documents.conllu': ['conllu', (n) => `# newdoc\n${conllu('1', 'a')}\n`.repeat(n)],
  'documents.conll': ['conll', (n) => '-DOCSTART-\n\na N\n\n'.repeat(n)],
  'short sentences.conll': ['conll', (n) => 'a N\n\n'.repeat(2 * n)],
  'distinct words.flextext': ['flextext', (n) => `<document>${times(n, flexWord)}</document>`],
  'morphs.flextext': ['flextext', (n) => `<word>${'<morph/>'.repeat(n)}</word>`],
  'records.toolbox': ['toolbox', (n) => times(n, (id) => `\\t ${id}\n`)],
  'entries.toolbox': ['toolbox', (n) => times(n, (id) => `\\lx ${id}\n`)],
  'utterances.eaf': [
    'eaf',
    (n) =>
      `<ANNOTATION_DOCUMENT><TIER TIER_ID="tx">${times(n / 2, utterance)}</TIER></ANNOTATION_DOCUMENT>`,
  ],
  'one line of tags.txt': ['slash', (n) => times(n, (id) => `${id}/${id} `)],
  'one line of words.txt': ['text', (n) => times(n, (id) => `ŋ${id} `)],
  'short sentences.txt': ['text', (n) => 'A.\n\n'.repeat(n)],
  'words without spaces.txt': ['text', (n) => '我们在学校。'.repeat(n / 4)],
  'tags.txt': ['dictionary', (n) => times(n, (id) => `${id} N V\n`)],
  'entries.txt': ['lexicon', (n) => times(n, (id) => `${id} ${[...id].join(' ')}\n`)],
  'triples.txt': ['unimorph', (n) => times(n, (id) => `${id}\t${id}s\tN;PL\n`)],
  'utterances.txt': ['mbt', (n) => 'a N\n<utt>\n'.repeat(n)],
  'markup.vrt': [
    'vertical',
    (n) => times(n, (id) => `<text id="${id}">\n<s>\na\tN\n</s>\n</text>\n`),
  ],
  'distinct cells.xlsx': [
    'xlsx',
    (n) => workbookOf(times(n, (id) => `<row>${cellXml('A', `ŋ${id}`)}</row>`)),
  ],
}
