import { expect, test } from 'vitest'
import { cueKinds } from '../../../plugins/transformations/cues'
import { apply } from '../../../plugins/transformations/rules/sites'
import { bind } from '../../../plugins/transformations/rules/transformation'
import { runningText } from '../../../plugins/transformations/running-text'
import { compile, transduce } from '../../../plugins/transformations/transducers/cascade'
import { applyAll, transducersAreFaster } from '../../../plugins/transformations/transducers/faster'
import { statesOf } from '../../../plugins/transformations/transducers/machine'
import { inventor } from '../../support/invented'
import { applyPlainly, EDGE, subjectOf } from '../../support/plain-transformations'

const TAGS = ['A', 'B', 'C', 'D']
const WORDS = ['u', 'v', 'w', 'x']
/** The last two words keep to their tags, where any do. */
const ENTRIES = [[], [], [0, 1], [1, 2, 3]].map((tags) => ({
  tags,
  tokens: tags.length,
  listed: false,
}))

/** Random sentences, both for the plain judge and as texts for the rules. */
function inventedText(seed: number, sentences: number, trusted = 0) {
  const { below, times } = inventor(seed)
  const starts = [0]
  times(sentences, (at) => starts.push(starts[at] + 1 + below(9)))
  const rows = starts[sentences]
  const [words, tags] = times(2, () => new Int32Array(rows).map(() => below(4)))
  const corpus = { rows, features: [{ codes: words, values: WORDS }], sentenceStarts: starts }
  const basis = { tagNames: TAGS, columns: [], trusted, sets: [] }
  const tokenAt = (row: number) => ({
    word: WORDS[words[row]],
    tag: TAGS[tags[row]],
    allowed:
      trusted && words[row] > 1 ? ENTRIES[words[row]].tags.map((one) => TAGS[one]) : undefined,
  })
  return {
    plain: () =>
      times(sentences, (at) => times(starts[at + 1] - starts[at], (n) => tokenAt(starts[at] + n))),
    text: () => runningText(basis, corpus, { list: ENTRIES, codes: words }, tags),
  }
}

/** Of every form that an editor can make. */
function inventedRules(seed: number, count: number) {
  const { below, times } = inventor(seed)
  const pick = (list) => list[below(list.length)]
  const kinds = cueKinds().filter(({ source }) => source === 'tag' || source === 'word')
  return times(count, () => ({
    from: below(5) ? pick(TAGS) : undefined,
    outcome: pick(TAGS),
    conditions: times(below(8) ? 1 + below(2) : 0, () => {
      const { subject, source } = pick(kinds)
      const values = times(1 + below(2), () =>
        pick([...(source === 'tag' ? TAGS : WORDS), EDGE, 'never']),
      )
      return { subject, [below(5) ? 'oneOf' : 'noneOf']: values }
    }),
  }))
}

const tagsOf = (text) => [...text.tags.codes].flatMap((code) => TAGS[code] ?? [])
const when = (from: string, outcome: string, cue: string, value: string) => ({
  from,
  outcome,
  conditions: [{ subject: subjectOf(cue), oneOf: [value] }],
})
const compiled = (rules, text, mostArcs?: number) =>
  compile(
    rules.map((rule) => bind(rule, text)),
    text,
    mostArcs,
  )

test('transducers, direct application and the plain judge give the same tags', () => {
  let stages = 0
  for (let seed = 1; seed <= 40; seed++) {
    const rules = inventedRules(seed, 6)
    const { plain, text } = inventedText(seed, 60, seed % 2)
    const [judged, direct, transduced] = [plain(), text(), text()]
    for (const rule of rules) {
      applyPlainly(rule, judged)
      apply(bind(rule, direct), direct)
    }
    const cascade = compiled(rules, transduced)
    transduce(cascade, transduced)
    stages += cascade.length
    const expected = judged.flat().map(({ tag }) => tag)
    expect(tagsOf(direct), `seed ${seed}`).toEqual(expected)
    expect(tagsOf(transduced), `seed ${seed}`).toEqual(expected)
  }
  // Both composing and starting a new stage were put to the test.
  expect(stages).toBeGreaterThan(40)
  expect(stages).toBeLessThan(40 * 4)
})

test('a machine has no more states than its task needs', () => {
  const text = inventedText(1, 5).text()
  const states = (...rules) => compiled(rules, text).map(({ machine }) => statesOf(machine))
  expect(states(when('A', 'B', 'tag-before', 'C'))).toEqual([2])
  expect(states(when('A', 'B', 'tag-within-3-before', 'C'))).toEqual([4])
  expect(states(when('A', 'B', 'tag-after', 'C'))).toEqual([2])
  // The first rule leaves the second nothing to do.
  expect(
    states({ from: 'A', outcome: 'B', conditions: [] }, when('A', 'C', 'tag-2-before', 'D')),
  ).toEqual([1])
})

test('a lower limit gives more stages, and none if one rule is too large', () => {
  const text = inventedText(1, 5).text()
  const rules = TAGS.map((from, at) => when(from, TAGS[(at + 1) % 4], 'tag-2-before', from))
  expect(compiled(rules, text)).toHaveLength(1)
  expect(compiled(rules, text, 60).length).toBeGreaterThan(1)
  expect(compiled(rules, text, 4)).toBeUndefined()
})

test('transducers are chosen for broad rules on a long text, and give the same tags there', () => {
  const rules = TAGS.map((outcome, at) => ({
    outcome,
    conditions: [{ subject: 'the previous tag', noneOf: TAGS.slice(at) }],
  }))
  const bound = (text) => rules.map((rule) => bind(rule, text))
  const short = inventedText(1, 100).text()
  expect(transducersAreFaster(bound(short), short)).toBe(false)

  const { text } = inventedText(1, 70_000)
  const [long, direct] = [text(), text()]
  expect(transducersAreFaster(bound(long), long)).toBe(true)
  applyAll(bound(long), long)
  for (const rule of bound(direct)) apply(rule, direct)
  expect(long.tags.codes.findIndex((code, place) => code !== direct.tags.codes[place])).toBe(-1)
})
