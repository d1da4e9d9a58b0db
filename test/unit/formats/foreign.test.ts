import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { read } from '../../support/reading'

const bytes = (text) => Buffer.from(text, 'latin1')
const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url))
const OLE = bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0')
const TEXTGRID = 'File type = "ooTextFile"\nObject class = "TextGrid"\n\nxmin = 0\nxmax = 2.3\n'

test.each([
  ['a.xls', OLE, 'an old Excel workbook', 'save it as .xlsx'],
  ['a.xlsx', OLE, 'a workbook with a password', 'without a password'],
  ['a.doc', OLE, 'an old Word document', 'plain text'],
  ['a.docx', bytes('PK\x03\x04\0\0[Content_Types].xml'), 'a Word document', 'plain text'],
  [
    'a',
    bytes('PK\x03\x04\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet'),
    'an OpenDocument',
    '.xlsx',
  ],
  ['a.zip', bytes('PK\x03\x04\0\0words.csv'), 'a zip archive', 'Unpack it'],
  ['a.sav', bytes('$FL2@(#) SPSS DATA FILE\0'), 'an SPSS file', 'CSV'],
  ['a.dta', '<stata_dta><header><release>118', 'a Stata file', 'export delimited'],
  ['a.rds', gzipSync(bytes('X\n\0\0\0\x03')), 'a file of R', 'write.csv'],
  ['a.kindred', fixture('format-1.kindred.gz'), 'a Kindred project', 'File → Open'],
  ['a.csv', fixture('format-2.kindred-model'), 'a Kindred model', 'kindred predict'],
  ['a.pdf', '%PDF-1.7\n', 'a PDF', 'plain text'],
  ['a.TextGrid', TEXTGRID, 'a Praat TextGrid', 'Down to Table'],
  ['a.txt', Buffer.from(`\ufeff${TEXTGRID}`, 'utf16le'), 'a Praat TextGrid', 'Down to Table'],
  ['a.cha', '@UTF8\n@Begin\n*CHI:\tmore .\n', 'a CHAT transcript', 'CLAN'],
  ['a.xls', '<html><table><tr><td>kat</td></tr></table></html>', 'a web page', 'paste'],
  ['a.json', '[\n {"word": "kat"}\n]', 'JSON', 'CSV'],
  [
    'a.xml',
    '<?xml version="1.0"?>\n<TEI>\n<p>It was late, and dark.</p>\n</TEI>',
    'XML',
    'a table',
  ],
  ['a.mrg', '( (S (NP (DT The) (NN dog))\n  (VP (VBZ barks))))', 'a treebank', 'CoNLL-U'],
])('%s is named, with the way to convert it %#', async (name, content, what, advice) => {
  const { message } = await read(name, content).catch((error) => error)
  expect(message).toContain(`${name}: this is ${what}`)
  expect(message).toContain(advice)
})

test('a table is read whatever it is called, and any text once its format is chosen', async () => {
  expect((await read('a.xls', 'form\tclass\nkat\tN\nloop\tV\n')).rows).toHaveLength(2)
  expect((await read('a', TEXTGRID, { format: 'text' })).rows[0]).toEqual(['File'])
})
