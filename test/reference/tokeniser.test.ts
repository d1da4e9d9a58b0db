// The tokeniser, on the text that two treebanks were made from.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { sharedPath } from '../../build/shared-data.js'
import { agreement, treebankOf } from '../../bench/agreement'
import { kindred, kindredJson } from '../support/command'
import { scratchFile, scratchFolder } from '../support/scratch'

const path = (name: string) => sharedPath('data', 'ud', `${name}.conllu.gz`)
const treebank = (name: string) => treebankOf(gunzipSync(readFileSync(path(name))).toString())

test.each(['en_ewt', 'uk_iu'])(
  '%s is cut more as its annotators did than it was by Kindred 0.1',
  (name) => {
    const knownWords = [...new Set(treebank(`${name}-ud-dev`).flatMap(({ words }) => words))]
    const held = treebank(`${name}-ud-test`)
    const [before, after] = ['0.1', 'unicode'].map((tokeniser) =>
      agreement(held, { knownWords, tokeniser }),
    )
    expect(after.words).toBeGreaterThan(Math.max(before.words, 98))
    expect(after.sentences).toBeGreaterThan(before.sentences)
  },
)

test('a model of EWT tags its test text alike with straight and curly apostrophes', () => {
  const [model, out] = ['m.kindred-model', 'out.conll'].map((name) => join(scratchFolder(), name))
  kindredJson(['train', '--learner=tnt', '--train', path('en_ewt-ud-dev'), '--out', model])
  const tagged = (file: string) => {
    expect(kindred(['tag', model, file, '--out', out]).status).toBe(0)
    return readFileSync(out, 'utf8')
  }
  expect(tagged(join(ROOT, 'test', 'cases', 'curly.txt')).match(/n’t\t\w+/g)).toEqual([
    'n’t\tPART',
    'n’t\tPART',
  ])
  const text = treebank('en_ewt-ud-test')
    .map((sentence) => sentence.text)
    .join('')
    .replaceAll('’', "'")
  const curly = tagged(scratchFile('curly.txt', text.replaceAll("'", '’')))
  expect(curly).not.toContain("'")
  expect(curly.replaceAll('’', "'").split('\n')).toEqual(
    tagged(scratchFile('straight.txt', text)).split('\n'),
  )
})
