import { expect, test } from 'vitest'
import { alignedLines, lastLine } from '../../../src/core/reports/blocks/example'
import { htmlExample, latexExample, plainExample } from '../../../src/core/reports/writers/leipzig'

/** Each word is its text, its morphs and its glosses, with bars between them. */
const example = (...words: string[]) => ({
  words: words
    .map((one) => one.split('|'))
    .map(([word, morphs, glosses]) => ({ word, morphs, glosses })),
})
const lines = (...words: string[]) => alignedLines(example(...words)).map(({ cells }) => cells)

test('morphs and glosses have the same boundaries', () => {
  expect(
    lines('mesiyan|m- esi =yan|1 say PL', 'kakana|ka~ kana|PL mother-in-law', 'ka|=ka|FOC'),
  ).toEqual([
    ['m-esi=yan', 'ka~kana', '=ka'],
    ['1-say=PL', 'PL~mother.in.law', '=FOC'],
  ])
  expect(lines('abc|a b c|X _', 'de|d e|X Y Z', 'fg|f g')[1]).toEqual(['X-???-???', 'X-Y.Z', ''])
})

test('the words have a line only if the morphs do not spell them', () => {
  expect(lines('Evler|ev ler|house PL')).toEqual([['ev-ler'], ['house-PL']])
  expect(lines('kitabı|kitap I|book ACC', 'al')).toEqual([
    ['kitabı', 'al'],
    ['kitap-I', 'al'],
    ['book-ACC', ''],
  ])
})

test('a tag stays whole, and punctuation with a tag keeps its place', () => {
  expect(lines('dogs||B-NP', '.||PUNCT')).toEqual([
    ['dogs', '.'],
    ['B-NP', 'PUNCT'],
  ])
})

test('punctuation without a gloss joins its word', () => {
  expect(
    lines('«|«|«', 'a||x', '»,', '(', 'b||y', ')', '–', '„', 'c||z', '“', '"', 'd||w', '"', '.'),
  ).toEqual([
    ['«a»,', '(b) –', '„c“', '"d".'],
    ['x', 'y', 'z', 'w'],
  ])
  expect(lines('?', '!')).toEqual([['?!']])
})

test('the translation has one pair of single quotes', () => {
  const last = (translation, source?) => lastLine({ words: [], translation, source })
  expect(last('"Go."', 'Tales 3')).toBe('‘Go.’ (Tales 3)')
  expect(last('"Go", I said, "now"')).toBe('‘"Go", I said, "now"’')
  expect(last(' ')).toBe('')
})

test('plain text is aligned past diacritics, and a long sentence wraps', () => {
  expect(
    plainExample({ ...example('e\u0301v|e\u0301v|house', 'o|o|3SG'), translation: 'It is.' }),
  ).toBe('e\u0301v     o\nhouse  3SG\n‘It is.’')
  const long = example(...Array(9).fill('evlerde|ev ler de|house PL LOC'))
  const bundles = plainExample(long).split('\n\n')
  expect(bundles.map((bundle) => bundle.match(/house/g).length)).toEqual([5, 4])
  expect(htmlExample(long).match(/<table/g)).toHaveLength(2)
})

test('HTML has italics and small capitals, and markup stays text', () => {
  const html = htmlExample({ ...example('<b>a|<b> a|Ali DEM.that'), translation: '<img>' })
  expect(html).toContain('<i>&#60;b&#62;-a</i>')
  expect(html).toContain('Ali-<span style="font-variant:small-caps">dem</span>.that')
  expect(html).toContain('‘&#60;img&#62;’')
  expect(html).not.toContain('rtl')
})

test('a sentence in Hebrew runs from the right', () => {
  const hebrew = example('הבית|ה בית|DEF house')
  expect(htmlExample(hebrew)).toContain('<table dir="rtl"')
  expect(latexExample(hebrew)).toContain('\\providecommand{\\righttoleft}')
  expect(latexExample(hebrew)).toContain('\\gll \\righttoleft{\\inscript{Hebrew}')
})

test('LaTeX is a gb4e example, with braces round empty and spaced cells', () => {
  const words = example('50%|50 %|at\u00a0first PL', 'a_b', '\\x|\\y|$')
  expect(latexExample({ ...words, translation: 'A & B', source: '#1' }).split('\n')).toEqual([
    '\\begin{exe}',
    '\\ex \\let\\eachwordone\\itshape\\let\\eachwordtwo\\itshape',
    '\\glll 50\\% a\\_b \\textbackslash{}x \\\\',
    '  50-\\% a\\_b \\textbackslash{}y \\\\',
    '  {at first-\\textsc{pl}} {} \\$ \\\\',
    '\\glt ‘A \\& B’ (\\#1)',
    '\\end{exe}',
    '',
  ])
  expect(latexExample(example('no', 'glosses'))).toContain('\\ex \\textit{no glosses}\n\\end')
})
