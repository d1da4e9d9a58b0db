import { describe, expect, test } from 'vitest'
import { kindred, kindredJson } from '../../support/command'
import { scratchFile } from '../../support/scratch'
import { tag } from '../../support/tagging'

const taggers = kindredJson(['learners'])
  .filter(({ kind, outcomes = ['class'] }) => kind === 'tagger' && outcomes.includes('class'))
  .map(({ id }) => id)

/** A sentence without words is left with its comment alone. */
function conllu(...sentences: string[]) {
  const linesOf = (sentence: string) =>
    (sentence.match(/\S+/g) ?? []).map((token, at) => {
      const [word, own] = token.split('/')
      return `${at + 1}\t${word}\t_\t${own || '_'}\t_\t_\t_\t_\t_\t_\n`
    })
  const blocks = sentences.map((one, at) => `# sent_id = ${at}\n${linesOf(one).join('')}\n`)
  return scratchFile('corpus.conllu', blocks.join(''))
}

describe.each(taggers)('%s', (learner) => {
  test('skips an empty sentence and an untagged token, and counts an unseen tag as an error', () => {
    const train = conllu('', ...Array(5).fill('the/D dog/N barks/V'), '', 'the/D dog/ barks/V')
    const test = conllu('the/D dog/ barks/V', '', 'the/D dog/UNSEEN barks/V', '')
    const score = kindredJson(['evaluate', '--learner', learner, '--train', train, '--test', test])
    expect(score).toMatchObject({
      total: 5,
      correct: 4,
      corpus: { sentences: { total: 2, correct: 1 } },
    })
  })

  test('takes any text as a word or a tag', async () => {
    const forms = ['__proto__', 'constructor', '#', '_', '?', 'NA', '=x', 'ʃɨ̃ː', 'שלום', '字', '𐌰𐌱']
    const tags = forms.toReversed()
    const sentence = forms.map((form, at) => `${form}/${tags[at]}`).join(' ')
    const { predicted, views, explain } = await tag({
      learner,
      train: Array(6).fill(sentence).join('|'),
      test: `${forms.join(' ')} | toString`,
    })
    expect(predicted.slice(0, -1)).toEqual(tags)
    expect(tags).toContain(predicted.at(-1))
    expect(await views()).not.toEqual([])
    expect(await explain(forms.length)).not.toEqual([])
  })

  test('learns from a single long sentence with hundreds of tags', async () => {
    const numbers = Array.from({ length: 1000 }, (_, at) => at % 200)
    const { predicted } = await tag({
      learner,
      train: numbers.map((number) => `w${number}/T${number}`).join(' '),
      test: numbers.map((number) => `w${number}`).join(' '),
    })
    expect(predicted).toEqual(numbers.map((number) => `T${number}`))
  })
})

test('a line that lacks its column of tags is named', () => {
  const corpus = scratchFile('corpus.conll', 'the\tD\ndog\n\na\tD\n')
  const { status, stderr } = kindred([
    'evaluate',
    '--learner',
    'tnt',
    '--train',
    corpus,
    '--folds',
    '2',
  ])
  expect([status, stderr]).toEqual([1, expect.stringContaining('corpus.conll, line 2:')])
})
