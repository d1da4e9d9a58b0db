// Texts that a glosser or several models fill in, and what to check in them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { loadData } from '../../src/runner/datasets/typed-pipelines'
import { worthChecking } from '../../src/core/tagging/checking'
import { likeRowsIn, withCorrections } from '../../src/core/tagging/texts'
import { OpenModel } from '../../src/runner/models/open-model'
import { textPage } from '../../src/runner/texts/page'
import { slipsIn } from '../../src/runner/texts/slips'
import { surveyOf } from '../../src/runner/texts/survey'
import { correctedCorpus, readText, writeText } from '../../src/runner/texts/texts'
import { kindred, kindredJson } from '../support/command'
import { glossedText } from '../support/interlinear'
import { registry } from '../support/learning'
import { file } from '../support/reading'
import { scratchFile, scratchFolder } from '../support/scratch'
import { corrected } from '../support/texts'

function trained(corpus: string, ...more: string[]) {
  const out = join(scratchFolder(), 'model.kindred-model')
  kindredJson(['train', '--train', corpus, '--out', out, '--learner', ...more])
  return { out, model: new OpenModel({ name: out, bytes: readFileSync(out) }, registry) }
}

const given = (name: string, text: string) => ({ source: file(name, text), reading: {} })
const ALL = { start: 0, count: 99 }
const firstTags = (model: OpenModel, text) =>
  textPage([model], text, ALL).sentences.flatMap(({ tokens }) =>
    tokens.map(({ suggestions }) => suggestions[0][0].tag),
  )

describe('a text for a glosser', () => {
  let model: OpenModel | undefined
  const glosser = () => (model ??= trained(scratchFile('a.txt', glossedText()), 'glosser').model)
  const open = async (text: string) => corrected(await readText(glosser(), given('b.txt', text)))

  test('is glossed by the morphs that its file has', async () => {
    const text = await open('\\t kanoma kanoma\n\\m kano-ma kanoma\n\\g\n\\l dogs\n')
    expect(firstTags(glosser(), text)).toEqual(['dog PL', '???'])
  })

  test('gets nothing for punctuation, of which the corpus has none', async () => {
    const { sentences } = textPage(
      [glosser()],
      corrected(await readText(glosser(), 'kanoma.')),
      ALL,
    )
    expect(sentences[0].tokens.map(({ suggestions }) => suggestions[0].length > 0)).toEqual([
      true,
      false,
    ])
  })

  test('teaches it a stem, and leaves the model itself as it was', async () => {
    const text = await open('\\t wufasi wufama\n\\g\n\\l wolves\n')
    const corrections = [
      { row: 0, column: 'morphs', tag: 'wufa si' },
      { row: 0, tag: 'wolf ACC' },
    ]
    const taught = withCorrections(text, corrections)
    expect(firstTags(glosser(), taught)[1]).toBe('wolf PL')
    expect(firstTags(glosser(), text)[1]).toBe('??? PL')
    const [before, after] = [text, taught].map((one) => surveyOf([glosser()], one))
    expect([before.words, before.settled, after.settled]).toEqual([2, 0, 1])
    expect(before.likelyRight).toBeLessThan(0.1)
    expect(after.likelyRight).toBeGreaterThan(0.5)

    const { source } = await correctedCorpus(glosser(), given('a.txt', glossedText(1)), [taught])
    expect(new TextDecoder().decode(source.bytes)).toMatch(
      /# translation = wolves\nwufasi\twufa si\t+wolf ACC\nwufama\t+\n/,
    )
  })

  test('keeps what its file has, and gets a guess where the user has cleared that', async () => {
    const text = await open('\\t kanoma tulusi\n\\m kano-ma tulu-si\n\\g hound-PL kid-ACC\n')
    const cleared = withCorrections(text, [{ row: 1, tag: '' }])
    const { files, unmarked } = await writeText([glosser()], cleared, {
      format: 'toolbox',
      name: 'b',
    })
    expect(new TextDecoder().decode(files[0].bytes)).toContain('\\g hound-PL child-ACC')
    expect(unmarked).toContain('glosses for 1 word')
  })
})

describe('several models', () => {
  const treebank = () => {
    const rows = ['I I PRON', 'saw see VERB', '', 'the the DET', 'saw saw NOUN', '']
    const line = (row: string, at: number) =>
      row && [1 + (at % 3), ...row.split(' '), ...'______'].join('\t')
    return scratchFile('a.conllu', `${rows.map(line).join('\n')}\n`.repeat(6))
  }

  test('fill in a column each, and one gets the tags that another guesses', () => {
    const corpus = treebank()
    const [tags, lemmas] = [trained(corpus, 'tnt'), trained(corpus, 'lemmatiser', '--use', 'UPOS')]
    const out = join(scratchFolder(), 'b.conllu')
    const text = scratchFile('b.txt', 'I saw\n\nthe saw\n')
    kindred(['tag', tags.out, text, '--format', 'text', '--also', lemmas.out, '--out', out])
    expect(readFileSync(out, 'utf8').match(/saw\t\w+\t\w+/g)).toEqual([
      'saw\tsee\tVERB',
      'saw\tsaw\tNOUN',
    ])
  })

  test('cannot share a column', async () => {
    const { model } = trained(treebank(), 'tnt')
    const text = corrected(await readText(model, 'I saw'))
    expect(() => textPage([model, model], text, ALL)).toThrow('Two of the models give "UPOS"')
  })
})

describe('in a tagged corpus', () => {
  const sentences = [...'abcdefghijklmnopqrst'].map((noun) => `the/DT ${noun}/NN ends/VB`)
  const corpus = sentences.with(7, 'the/VB h/NN ends/VB').join('\n')
  const opened = async (learner: string) => {
    const { model } = trained(scratchFile('a.txt', corpus), learner)
    return { model, text: corrected(await readText(model, given('a.txt', corpus))) }
  }

  test('a slip is found by models that did not see it, unless the user has kept it', async () => {
    const { model, text } = await opened('tnt')
    const pipeline = { file: given('a.txt', corpus), others: {}, steps: [], roles: {} }
    const corpora = [(await loadData(pipeline)).built.dataset]
    const slips = (own) => slipsIn([model], { text: own, registry, corpora }, () => {})
    expect(await slips(text)).toMatchObject([
      { row: 21, sentence: 7, word: 'the', settled: 'VB', tag: 'DT' },
    ])
    expect(await slips(corrected(text, [[21, 'VB']]))).toEqual([])
  })

  test('like words are those that have the same so far', async () => {
    const { text } = await opened('most-frequent-tag')
    const likeRows = likeRowsIn(corrected(text, [[3, 'VB']]), ['tag'])
    expect([likeRows(21), likeRows(0).length]).toEqual([[3], 17])
  })

  test('a learner without probabilities gives no estimate of its accuracy', async () => {
    const { model } = await opened('tbl')
    const survey = surveyOf([model], corrected(await readText(model, 'the ox wug wug')))
    expect([survey.likelyRight, survey.next[0].word]).toEqual([undefined, 'wug'])
  })
})

test('a new word that recurs is worth more than a doubtful one that has been seen', () => {
  const word = (text: string, probability: number, seen: number) => ({
    ...{ row: 0, sentence: 0, word: text, seen },
    guesses: [{ tag: 'x', probability, cells: {} }],
  })
  const guessed = [
    ...Array(8).fill(word('ambiguous', 0.5, 5)),
    word('rare', 0.1, 0),
    ...Array(3).fill(word('new', 0.5, 0)),
  ]
  expect(worthChecking(guessed).map(({ word, tokens }) => `${word} ${tokens}`)).toEqual([
    'new 3',
    'rare 1',
    'ambiguous 8',
  ])
})
