import { expect, test } from 'vitest'
import { NLTK_TEMPLATES } from '../../../plugins/transformations/templates'
import { inventor } from '../../support/invented'
import {
  applyPlainly,
  inventedTokens,
  learnPlainly,
  unsupervisedScores,
  written,
  type Token,
} from '../../support/plain-transformations'
import { tag } from '../../support/tagging'

const goldsOf = (word: string, text: Token[][]) =>
  text.flat().flatMap((token) => (token.word === word && token.gold ? token.gold : []))

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'incremental training finds the rules of a full search (%i)',
  async (seed) => {
    const { below } = inventor(seed)
    const [train, unseen] = [inventedTokens(seed, 30), inventedTokens(seed + 100, 20)]
    const templates = NLTK_TEMPLATES.filter(() => below(4) === 0)
    const [trusted, edges, minScore] = [seed % 2, seed % 4 < 2, seed > 4 ? 2 : 1]
    for (const token of [...train, ...unseen].flat()) {
      const golds = goldsOf(token.word, train)
      const count = (one: string) => golds.filter((gold) => gold === one).length
      token.tag = golds.toSorted((a, b) => count(b) - count(a))[0]
      if (trusted) token.allowed = golds
    }
    const expected = learnPlainly(train, templates, minScore, edges)
    for (const { rule } of expected) applyPlainly(rule, unseen)

    const settings = { templates, trusted, edges, minScore, heldOut: false }
    const tagged = await tag({
      learner: 'tbl',
      settings,
      train: written(train),
      test: written(unseen),
    })
    const [list] = await tagged.views()
    expect(expected.length).toBeGreaterThan(1)
    expect(list.rules).toEqual(expected.map(({ rule }) => rule))
    expect(list.figures).toEqual(expected.map(({ figures }) => figures))
    expect(tagged.predicted).toEqual(unseen.flat().map((token) => token.tag))
  },
)

test('a long text, in which counts are cut short, gives the rules of one of its copies', async () => {
  const [text, copies] = [written(inventedTokens(3, 60)), 250]
  const listOf = async (times: number) => {
    const templates = NLTK_TEMPLATES
    const settings = { templates, trusted: 0, minScore: times, heldOut: false }
    const train = Array(times).fill(text).join('\n')
    const [list] = await (await tag({ learner: 'tbl', settings, train, test: 'w0/' })).views()
    return list
  }
  const [short, long] = [await listOf(1), await listOf(copies)]
  expect(short.rules.length).toBeGreaterThan(10)
  expect(long.rules).toEqual(short.rules)
  expect(long.figures).toEqual(short.figures.map((row) => row.map((count) => count * copies)))
})

test.each([1, 2, 3, 4])(
  'each unsupervised rule has the highest score, until none is positive (%i)',
  async (seed) => {
    const text = inventedTokens(seed, 30, 12).map((tokens) =>
      tokens.map((token) => ({ ...token, gold: token.gold || 'A' })),
    )
    for (const token of text.flat())
      token.tag = [...new Set(goldsOf(token.word, text))].sort().join(' or ')
    const contexts = [
      'tag-before',
      'tag-after',
      'word-before',
      seed > 2 ? 'tag-2-after' : 'word-after',
    ]
    const tagged = await tag({
      learner: 'tbl-unsupervised',
      settings: { contexts },
      train: written(text),
      test: 'w0/',
    })
    const [{ rules }] = await tagged.views()
    expect(rules.length).toBeGreaterThan(3)
    for (const rule of rules) {
      const scores = unsupervisedScores(text, contexts)
      const [{ subject, oneOf }] = rule.conditions
      const score = scores.get([rule.from, rule.outcome, subject, oneOf].join())
      expect(score).toBeGreaterThan(0)
      expect(score).toBeCloseTo(Math.max(...scores.values()), 9)
      applyPlainly(rule, text)
    }
    expect(Math.max(0, ...unsupervisedScores(text, contexts).values())).toBeCloseTo(0, 9)
  },
)
