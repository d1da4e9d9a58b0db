import { describe, expect, test } from 'vitest'
import { kindredJson } from '../../support/command'
import { scratchFile } from '../../support/scratch'
import { tag } from '../../support/tagging'

const train = 'the/D dog/N barks/V | the/D walk/N ends/V | dogs/N walk/V | the/D cat/N sleeps/V'

describe.each(['most-frequent-tag', 'bigram', 'tnt', 'mbt'])('%s', (learner) => {
  test.each([
    ['walk/N | walk/V', 'N'],
    ['walk/V | walk/N', 'V'],
  ])('a tie in %s goes to the tag that came first, with any seed', async (tied, first) => {
    for (const seed of [1, 2, 3])
      expect((await tag({ learner, train: tied, test: 'walk', seed })).predicted).toEqual([first])
  })

  test('ties fall the same way in one process and in two', () => {
    const corpus = scratchFile('walk.txt', 'walk/N\nwalk/V\n'.repeat(3))
    const args = ['evaluate', '--learner', learner, '--train', corpus, '--format', 'slash']
    const [one, two] = ['1', '2'].map((jobs) =>
      kindredJson([...args, '--folds', '3', '--jobs', jobs]),
    )
    expect(one.total).toBe(6)
    expect(two).toEqual(one)
  })

  test('one token is enough to train on', async () => {
    const { answers, views, explain } = await tag({ learner, train: 'a/X', test: 'a b' })
    expect(answers).toEqual(Array(2).fill({ predicted: 'X', distribution: { X: 1 } }))
    expect(await views()).not.toEqual([])
    expect(await explain(1)).not.toEqual([])
  })

  test('untagged tokens are context, and never an answer', async () => {
    const partly = 'the/D dog/ barks/V | the/ dog/N barks/ | the/D cat/N purrs/ | a/ fox/'
    const { predicted, answers } = await tag({
      learner,
      train: partly,
      test: 'the dog barks | fox',
    })
    expect(predicted.slice(0, 3)).toEqual(['D', 'N', 'V'])
    expect(['D', 'N', 'V']).toEqual(expect.arrayContaining(Object.keys(answers[3].distribution)))
  })

  test('a word in the dictionary gets only its own tags, even one that no token has', async () => {
    const entries = [
      ['fox', ['V', 'X']],
      ['oh', ['X']],
      ['dog', ['N']],
    ]
    const tagging = { dictionary: { name: 'invented', entries } }
    const { answers } = await tag({ learner, train, test: 'the fox barks | the oh | dog', tagging })
    expect(['V', 'X']).toEqual(expect.arrayContaining(Object.keys(answers[1].distribution)))
    expect(answers.slice(4)).toEqual([
      { predicted: 'X', distribution: { X: 1 } },
      { predicted: 'N', distribution: { N: 1 } },
    ])
  })

  test('a sentence gets the same answers alone and after others', async () => {
    const alone = await tag({ learner, train, test: 'Foxes walk oddly' })
    const after = await tag({ learner, train, test: 'oddly Foxes | Foxes walk oddly' })
    expect(after.answers.slice(2)).toEqual(alone.answers)
  })
})

test.each(['most-frequent-tag', 'bigram', 'tnt'])(
  '%s says what it leaves unused',
  async (learner) => {
    const { notes } = await tag({ learner, train: 'the/D/B dog/N/I', test: 'the/D/' })
    expect(notes.join()).toContain('It does not use f2.')
  },
)
