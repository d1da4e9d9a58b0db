// Formats that Kindred knows of and cannot read. Each is named, with the way to convert it.
import { InputError } from '../../errors'
import { extensionOf } from '../formats'
import type { SourceFile } from '../reading'

type Foreign = readonly [sign: RegExp, what: string, advice: string]

const AS_WORKBOOK = 'Open it in its program, and save it as .xlsx or CSV.'
const AS_TEXT = 'Save its text as plain text, or paste a table from it.'
const UNPACK = 'Unpack it, and choose the files or the folder inside.'
const FROM_R = 'In R, load it and save the table with write.csv().'

/** Each sign is sought in the extension, a space and the first bytes, a character for each. */
const BINARY: readonly Foreign[] = [
  [/^(doc|dot) \xd0\xcf.\xe0\xa1\xb1/, 'an old Word document', AS_TEXT],
  [
    /^xls[xm] \xd0\xcf.\xe0\xa1\xb1/,
    'a workbook with a password, or an old .xls under a new name',
    'Open it in Excel, and save it as .xlsx without a password.',
  ],
  [/^\S* \xd0\xcf.\xe0\xa1\xb1/, 'an old Excel workbook (.xls)', AS_WORKBOOK],
  [/^\S* PK.*opendocument\.spreadsheet/s, 'an OpenDocument spreadsheet', AS_WORKBOOK],
  [/^\S* PK.*opendocument\.text/s, 'an OpenDocument text', AS_TEXT],
  [/^docx PK|^\S* PK.*word\/(_rels\/)?document\.xml/s, 'a Word document', AS_TEXT],
  [/^xlsb PK/, 'a binary Excel workbook (.xlsb)', AS_WORKBOOK],
  [/^numbers PK/, 'a Numbers spreadsheet', 'In Numbers, export it to Excel or CSV.'],
  [/^(omv|jasp) PK/, 'a file of jamovi or JASP', 'In that program, export the data as CSV.'],
  [/^fwbackup PK/, 'a backup of a FLEx project', 'In FLEx, export the texts as .flextext.'],
  [/^zip PK(?!.*(\[Content_Types\]|xl\/))/s, 'a zip archive', UNPACK],
  [/^\S* (7z\xbc\xaf|Rar!\W|\xfd7zXZ|BZh\d1AY&SY|.{257}ustar[ \0])/s, 'an archive', UNPACK],
  [/^\S* \$FL[23]@|^por .*SPSSPORT/s, 'an SPSS file', 'In SPSS or PSPP, save it as CSV or .xlsx.'],
  [/^\S* <stata_dta>|^dta .{0,3}\0/s, 'a Stata file', 'In Stata, save it with export delimited.'],
  [/^sas7bdat \0|^\S* HEADER RECORD\*{7}/, 'a SAS file', 'In SAS, save it with PROC EXPORT.'],
  [/^\S* (RD[XA][23]\n|X\n\0\0\0)/, 'a file of R (.rds or .RData)', FROM_R],
  [/^\S* (PAR1.{0,20}\0|ARROW1\0)/s, 'a Parquet or Arrow table', 'In R or Python, save it as CSV.'],
  [/^\S* SQLite format 3\0.{52}KNDR/s, 'a Kindred project', 'Open it with File → Open.'],
  [/^\S* SQLite format 3\0/, 'an SQLite database', 'Export one of its tables as CSV.'],
  [
    /^\S* Kindred model\n\0/,
    'a Kindred model',
    'Import it under Models, or give it to kindred predict.',
  ],
  [/^\S* %PDF-\d/, 'a PDF', AS_TEXT],
  [/^\S* \{\\rtf1/, 'a document in rich text (RTF)', AS_TEXT],
  [
    /^\S* ooBinaryFile/,
    'a file of Praat',
    'In Praat, make a Table of it, and save that as a tab-separated file.',
  ],
]

/** Each sign is sought in the start of the text. */
const TEXTUAL: readonly Foreign[] = [
  [
    /^File type = "ooTextFile[^"]*"\s+(Object class = )?"TextGrid"/,
    'a Praat TextGrid',
    'In Praat, choose Tabulate → Down to Table, and save that as a tab-separated file.',
  ],
  [
    /^File type = "ooTextFile/,
    'a file of Praat',
    'In Praat, make a Table of it, and save that as a tab-separated file.',
  ],
  [
    /^<[^]*<(lift|languageproject)\b/,
    'a FLEx lexicon or project',
    'In FLEx, export the texts as .flextext, or copy the columns of the lexicon into a spreadsheet.',
  ],
  [/^<[^]*<(Workbook\b|office:spreadsheet)/, 'a spreadsheet in XML', AS_WORKBOOK],
  [/^(<!doctype html|<html)\b/i, 'a web page', AS_TEXT],
  [
    /^<\?xml\s|^<TEI\b/,
    'XML that is neither from FLEx or ELAN nor a vertical file',
    'Convert it to a table, or to a token on each line.',
  ],
  [/^@(UTF8|Begin)\s/, 'a CHAT transcript', 'In CLAN, make plain text of it with FLO.'],
  [
    /^(\[\s*)?\{\s*"[^"\n]*"\s*:/,
    'JSON',
    'In R or Python, make a table of it and save that as CSV.',
  ],
  [
    /^\(\s*(ROOT|TOP)?\s*\([A-Z][\w-]*\s+\(/,
    'a treebank in brackets',
    'Convert it to CoNLL-U, or to word/tag.',
  ],
]

const SAMPLED_BYTES = 4096

export function refuseForeignBytes(file: SourceFile): void {
  refuse(BINARY, signOf(file), file.name)
}

/** Whether it is a table or a text that only needs converting, and so may be one of a corpus's files. */
export function isForeignData(file: SourceFile): boolean {
  const start = signOf(file)
  const [, what] = BINARY.find(([sign]) => sign.test(start)) ?? []
  return what !== undefined && !/PDF|archive|backup|Kindred/.test(what)
}

function signOf({ name, bytes }: SourceFile): string {
  const start = String.fromCharCode(...bytes.subarray(0, SAMPLED_BYTES))
  return `${extensionOf(name).replace(/\s/g, '')} ${start}`
}

/** For a text that is in none of the formats that its first lines give away. */
export function refuseForeignText(text: string, file: string): void {
  refuse(TEXTUAL, text.slice(0, SAMPLED_BYTES).trimStart(), file)
}

function refuse(formats: readonly Foreign[], start: string, file: string): void {
  const [, what, advice] = formats.find(([sign]) => sign.test(start)) ?? []
  if (what && advice) throw refusal(what, advice, file)
}

function refusal(what: string, advice: string, file: string): InputError {
  return new InputError(`this is ${what}, which Kindred cannot read as data. ${advice}`, { file })
}
