import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { withTexts } from '../../src/core/tagging/corrected-corpus'
import { settledTags } from '../../src/core/tagging/texts'
import { tokenise } from '../../src/core/text/tokeniser'
import { OpenModel } from '../../src/runner/models/open-model'
import { textPage } from '../../src/runner/texts/page'
import { correctedCorpus, readText, writeText } from '../../src/runner/texts/texts'
import { corrected } from '../support/texts'
import { kindred, kindredJson } from '../support/command'
import { registry } from '../support/learning'
import { scratchFile, scratchFolder } from '../support/scratch'
import { corpusOf } from '../support/tagging'

function trained(file: string, ...more: string[]) {
  const out = join(scratchFolder(), 'first.kindred-model')
  kindredJson(['train', '--learner', 'most-frequent-tag', '--train', file, '--out', out, ...more])
  return out
}

function tagged(model: string, file: string, ...more: string[]) {
  const out = join(scratchFolder(), 'tagged')
  const { status, stderr } = kindred(['tag', model, file, '--out', out, ...more])
  expect([status, stderr]).toEqual([0, ''])
  return readFileSync(out, 'utf8')
}

const slash = (text: string) => scratchFile('corpus.txt', text)

test.each([
  ["do n't ca it 's John", "Don't, can't; it’s Mary's", "Do n't , ca n't ; it ’s Mary 's"],
  ["don't it's", "Don't isn't", "Don't isn't"],
  ["l' eau", "l'homme", "l' homme"],
  ['U.S. e.g. no. no .', 'the U.S. said no.', 'the U.S. said no .'],
  ["'ama ka: .", "'oku ti: ka:.", "'oku ti: ka: ."],
  ["' 'em :", "'oku ti: 'em", "' oku ti : 'em"],
  ['well - known', 'ill-fated', 'ill - fated'],
  ['well-known -', 'ill-fated', 'ill-fated'],
])('with the words %s, text is cut as their corpus was', (words, text, tokens) => {
  expect(tokenise(text, 'a', { knownWords: words.split(' ') }).words.join(' ')).toBe(tokens)
})

test("plain text is cut by the model's words, and written in any corpus format", () => {
  const model = trained(slash("we/P do/V n't/A ./Z"), '--format', 'slash')
  const text = scratchFile('new.txt', "we don't.\n\ndo we.")
  expect(tagged(model, text, '--to', 'slash')).toBe("we/P do/V n't/A ./Z\ndo/V we/P ./Z\n")
  expect(tagged(model, text).split('\n')[3]).toBe('2\tdo\t_\tV\t_\t_\t_\t_\t_\t_')
})

test.each([
  ['lines of equal length', 'we do\ndo we\n', 'we/P do/V do/V we/P\n'],
  ['a comma on each line', 'we do, we\ndo, we do\n', 'we/P do/V ,/Z we/P do/V ,/Z we/P do/V\n'],
  ['a word on each line', 'we\ndo\n\ndo\n', 'we/P do/V\ndo/V\n'],
])('a text with %s is not taken for a table', (_, text, expected) => {
  const model = trained(slash('we/P do/V ,/Z'), '--format', 'slash')
  expect(tagged(model, scratchFile('new.txt', text), '--to', 'slash')).toBe(expected)
})

test('the extension of the new file decides its format', () => {
  const model = trained(slash('we/P do/V'), '--format', 'slash')
  const out = join(scratchFolder(), 'out.csv')
  kindred(['tag', model, scratchFile('new.txt', 'we do.'), '--out', out])
  expect(readFileSync(out, 'utf8')).toMatch(/we,P\s/)
})

test('a CoNLL-U file gets its missing tags and keeps every other byte', () => {
  const conllu = (second: string) =>
    [
      '\ufeff# text = im cafe\u0301 ',
      '1-2\tim\t_\t_\t_\t_\t_\t_\t_\t_',
      '1\tin\tin\tKEPT\tAPPR\t_\t3\tcase\t_\t_',
      `2\tdem\tder\t${second}\tART\tCase=Dat\t3\tdet\t_\t_`,
      '2.1\tx\t_\t_\t_\t_\t_\t_\t3:dep\t_',
      '3\tcafe\u0301\t_\tNOUN\t_\t_\t0\troot\t_\tSpaceAfter=No',
      '',
      '',
    ].join('\r\n')
  const model = trained(slash('in/ADP dem/DET'), '--format', 'slash')
  expect(tagged(model, scratchFile('a.conllu', conllu('_')))).toBe(conllu('DET'))
})

test('a FLEx file gets its missing tags in the language of its others, and punctuation gets none', () => {
  const word = (form: string, rest = '') =>
    `<word guid="${form}"><item type="txt" lang="apy">${form}</item>${rest}\n</word>`
  const pos = '<item type="pos" lang="pt">v&#38;t</item>'
  const flex = (lacking: string, empty: string) => `<?xml version="1.0" encoding="utf-8"?>
    <document><interlinear-text><paragraphs><paragraph><phrases><phrase><words>
    ${word('a', pos)}${word('a', `<item type="gls" lang="en">go</item>${lacking}`)}${word('a', empty)}
    <word><item type="punct" lang="apy">.</item></word>
    </words><item type="gls" lang="en">A translation</item></phrase></phrases></paragraph></paragraphs>
    <languages><language lang="apy" vernacular="true"/></languages></interlinear-text></document>`
  const file = scratchFile('a.flextext', flex('', '<item type="pos" lang="en"/>'))
  const model = trained(file)
  const out = join(scratchFolder(), 'out.txt')
  const guess = pos.replace('>', ' analysisStatus="guessByStatisticalAnalysis">')
  expect(kindred(['tag', model, file, '--out', out]).stderr).toContain('the tag of one word')
  expect(readFileSync(out, 'utf8')).toBe(flex(guess, guess))
  kindred(['tag', model, file, '--to', 'slash', '--out', out])
  expect(readFileSync(out, 'utf8')).toBe('a/v&t a/v&t a/v&t ./\n')
})

test('a tagger adapts an earlier model, and its own file holds that model', () => {
  const first = trained(slash('the/D walk/N old/A\nto/T'), '--format', 'slash')
  const corpus = slash('to/T walk/V\nthe/D walk/N\n'.repeat(6))
  const adapted = join(scratchFolder(), 'adapted.kindred-model')
  const args = ['--learner', 'tbl', '--train', corpus, '--format', 'slash', '--start-from', first]
  expect(kindredJson(['train', ...args, '--out', adapted]).label).toContain('starting from first')
  // Only the first model knows "old".
  expect(tagged(adapted, slash('to/ walk/ old/\n'), '--format', 'slash')).toBe(
    'to/T walk/V old/A\n',
  )
  expect(kindredJson(['evaluate', ...args, '--test', slash('to/T walk/V old/A')]).correct).toBe(3)
  expect(kindred(['evaluate', ...args.with(1, 'tnt'), '--folds', '2']).stderr).toContain(
    'tnt cannot start from',
  )
})

test('a text that was opened for one column of tags is refused by a model of another', async () => {
  const file = scratchFile('a.conllu', '1\tox\t_\tNOUN\tNN\t_\t_\t_\t_\t_\n')
  const at = (name: string) => ({ name, bytes: readFileSync(name) })
  const [coarse, fine] = ['UPOS', 'XPOS'].map(
    (column) => new OpenModel(at(trained(file, '--class', column)), registry),
  )
  const given = { source: at(file), reading: {} }
  const text = corrected(await readText(coarse, given), [[0, 'VERB']])
  const refusal = 'for correcting "UPOS", but the model gives "XPOS"'
  expect(textPage([coarse], text, { start: 0, count: 1 }).total).toBe(1)
  expect(() => textPage([fine], text, { start: 0, count: 1 })).toThrow(refusal)
  await expect(writeText([fine], text, { format: 'conllu', name: 'b.conllu' })).rejects.toThrow(
    refusal,
  )
  await expect(correctedCorpus(fine, given, [text])).rejects.toThrow(refusal)
})

test('adapting a model that may have seen the test sentences gets a note, whatever their file is called', () => {
  const text = 'to/T walk/V\nthe/D walk/N\n'.repeat(3)
  const first = trained(scratchFile('other.txt', `${text}old/A`), '--format', 'slash')
  const notesOn = (corpus: string) =>
    kindred([
      'evaluate',
      '--learner',
      'tbl',
      '--train',
      slash(corpus),
      '--format',
      'slash',
      '--folds',
      '2',
      '--start-from',
      first,
    ]).stderr
  expect(notesOn(text)).toContain('knows nearly every word here')
  expect(notesOn(`${text}a/D new/A one/N`)).not.toContain('knows nearly')
})

describe('a corpus with corrections', () => {
  const corpus = corpusOf('a/X b/ | c/Y')
  const text = (sentences: string, corrections: [number, string][]) => ({
    sheet: corpusOf(sentences),
    column: 'tag',
    corrections: new Map([['tag', new Map(corrections)]]),
  })
  const tagsWith = (...texts) =>
    settledTags({ sheet: withTexts(corpus, 'tag', texts), column: 'tag', corrections: new Map() })

  test('gains the sentences that have a settled tag, and no other tag in them', () => {
    expect(tagsWith(text('d/ e/ | f/ | g/Z', [[1, 'Q']]))).toEqual(['X', '', 'Y', '', 'Q', 'Z'])
  })

  test('has no sentence twice where the text is a part of it, or a longer version', () => {
    expect(tagsWith(text('a/X b/', [[1, 'Q']]))).toEqual(['X', 'Q', 'Y'])
    expect(tagsWith(text('d/Z e/ f/ g/ | a/X b/Q | c/Y', []))).toEqual([
      'X',
      'Q',
      'Y',
      'Z',
      '',
      '',
      '',
    ])
  })

  test('keeps its own tags in a sentence that another text happens to share', () => {
    expect(tagsWith(text('c/ | d/ e/Z', [[0, 'Q']]))).toEqual(['X', '', 'Y', 'Q', '', 'Z'])
  })

  test('changes in place where the text is the corpus itself', () => {
    expect(
      tagsWith(
        text('a/X b/ | c/Y', [
          [1, 'Q'],
          [2, 'R'],
        ]),
      ),
    ).toEqual(['X', 'Q', 'R'])
  })
})
