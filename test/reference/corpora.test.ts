// Real treebanks and interlinear texts, on their way in and out.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { sharedPath } from '../../build/shared-data.js'
import { readSource } from '../../src/core/formats/read/read-source'
import { sourceAt } from '../../src/runner/files/files'
import { kindred, kindredJson } from '../support/command'
import { conlluFaults, writtenBack } from '../support/corpora'
import { rowsOf } from '../support/reading'
import { scratchFile, scratchFolder } from '../support/scratch'

const treebank = (name: string) => sharedPath('data', 'ud', `${name}.conllu.gz`)
const interlinear = (name: string) => sharedPath('data', 'flex', `${name}.flextext.gz`)
const readString = (path: string) => gunzipSync(readFileSync(path)).toString()

function tagged(corpus: string, column: string, text: string, ending: string) {
  const [model, out] = ['m.kindred-model', `out.${ending}`].map((name) =>
    join(scratchFolder(), name),
  )
  kindredJson(['train', '--learner=tnt', '--train', corpus, '--class', column, '--out', model])
  expect(kindred(['tag', model, text, '--out', out]).status).toBe(0)
  return readFileSync(out, 'utf8')
}

test("all of EWT's tokens are scored on their features, and a word without any gets none", () => {
  const [train, held] = ['en_ewt-ud-dev', 'en_ewt-ud-test'].map(treebank)
  const args = ['evaluate', '--learner=tnt', '--class=FEATS', '--train', train, '--test', held]
  expect(kindredJson(args).total).toBe(25_094)
  const text = tagged(train, 'FEATS', scratchFile('a.txt', 'She went to the market.'), 'conllu')
  const features = text.match(/(?<=^\d(\t\S+){4}\t)\S+/gm)
  expect([features[2], features[4], features[5]]).toEqual(['_', 'Number=Sing', '_'])
})

describe.each(['en_ewt-ud-dev', 'uk_iu-ud-dev', 'uk_iu-ud-test'])('%s', (name) => {
  const source = sourceAt(treebank(name))

  test('without its punctuation has valid trees, with every word under the head that it had', async () => {
    const options = { action: 'left-out', column: 'UPOS', values: ['PUNCT'] }
    const { text } = await writtenBack(source, 'conllu', { steps: [{ step: 'filter', options }] })
    expect(conlluFaults(text)).toEqual([])
    const attachments = (content: string) =>
      content.split('\n\n').flatMap((sentence) => {
        const words = (sentence.match(/^\d+\t.*/gm) ?? []).map((line) => line.split('\t'))
        return words
          .filter((word) => word[3] !== 'PUNCT')
          .map((word) => `${word[1]} ${word[7]} ${words[Number(word[6]) - 1]?.[1]}`)
      })
    expect(attachments(text)).toEqual(attachments(readString(treebank(name))))
  })

  test.each(['conll', 'csv'])('comes back from %s, and is valid CoNLL-U again', async (format) => {
    const { files, made } = await writtenBack(source, format)
    const again = await writtenBack(files[0], 'conllu')
    expect(conlluFaults(again.text)).toEqual([])
    const { sheet } = await readSource(again.files[0])
    const withoutGraph = (own) => rowsOf(own).map((row) => row.toSpliced(8, 1))
    expect(withoutGraph(sheet)).toEqual(withoutGraph(made.data))
    expect(sheet.documents).toEqual(made.data.documents)
  })
})

describe.each([
  ['apalai', ['morph glosses', 'morphs', 'gloss', 'tag']],
  ['zilo_test', ['morph glosses', 'morphs', 'tag']],
])('%s', (name, columns) => {
  const path = interlinear(name)
  const guess =
    /<item type="\w+" lang="[\w-]+" analysisStatus="guessByStatisticalAnalysis">[^<]*<\/item>/g
  const empty =
    /<item type="\w+" lang="[\w-]+"( ?\/>|><\/item>)|<morphemes[^>]*>(<morph( type="\w+")?><\/morph>)+<\/morphemes>/g
  // FLEx gives a word that nobody has analysed a morph with nothing in it, which a guess may cut up.
  const bare = (xml: string) =>
    xml.replace(empty, '').replace(/\s*<morph( type="\w+")?>\s*<\/morph>/g, '')

  test.each(columns)('gains only guesses for %s', async (column) => {
    const text = tagged(path, column, path, 'flextext')
    expect(text).toMatch(guess)
    expect(bare(text.replace(guess, ''))).toBe(bare(readString(path)))
    const [before, after] = await Promise.all(
      [path, scratchFile('b.flextext', text)].map((one) => readSource(sourceAt(one))),
    )
    expect(rowsOf(after.sheet)).toEqual(rowsOf(before.sheet))
  })
})
