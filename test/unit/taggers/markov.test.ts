import { describe, expect, test } from 'vitest'
import { posteriors } from '../../../plugins/markov/lattice'
import { learnTransitions } from '../../../plugins/markov/transitions'
import { UNTAGGED } from '../../../src/sdk'
import { inventor } from '../../support/invented'
import { tag } from '../../support/tagging'
import { testEverySetting } from '../../support/trials'

const train = `the/D dog/N barks/V | the/D walk/N ends/V | dogs/N walk/V | the/D cat/N sleeps/V
  Ann/P walks/V slowly/R | Bob/P sings/V badly/R | the/D singer/N eats/V quickly/R`

/** P(state | context) straight from the definition, with 0 for the edge of a sentence. */
function plainChance(chains: number[][], states: number, weights: readonly number[]) {
  const padded = chains.map((chain) => [0, 0, ...chain, 0])
  const tokens = chains
    .flatMap((chain) => (chain.at(-1) === UNTAGGED ? chain : [...chain, 0]))
    .filter((state) => state !== UNTAGGED)
  const prior = (state: number) =>
    (tokens.filter((one) => one === state).length + 0.5) / (tokens.length + states / 2)
  const following = (context: number[]) =>
    padded.flatMap((chain) =>
      chain.filter(
        (state, at) =>
          at >= 2 &&
          state !== UNTAGGED &&
          context.every((one, place) => chain[at - context.length + place] === one),
      ),
    )
  const chance = (history: number[], state: number) => {
    const estimates = weights
      .slice(1)
      .map((_, at) => following(history.slice(-at - 1)))
      .filter(({ length }) => length > 0)
      .map((next) => next.filter((one) => one === state).length / next.length)
    const terms = [prior(state), ...estimates]
    const sum = (values: readonly number[]) => values.reduce((a, b) => a + b)
    return sum(terms.map((term, at) => term * weights[at])) / sum(weights.slice(0, terms.length))
  }
  return { prior, chance }
}

test.each([2, 3])('with an unlimited beam, order %i sums over every path', (order) => {
  for (let seed = 1; seed <= 12; seed++) {
    const { below, times, random } = inventor(seed)
    const chains = times(8, () => times(1 + below(5), () => (below(8) ? 1 + below(3) : UNTAGGED)))
    const starts = times(9, (at) => chains.slice(0, at).flat().length)
    const model = learnTransitions(new Int32Array(chains.flat()), new Int32Array(starts), 5, order)
    const sentence = times(1 + below(4), () =>
      times(1 + below(4), (at) => ({ state: at + 1, probability: random() })),
    )

    const { prior, chance } = plainChance(chains, 5, model.weights)
    let paths = [{ states: [0, 0], weight: 1 }]
    for (const readings of sentence)
      paths = paths.flatMap(({ states, weight }) =>
        readings.map(({ state, probability }) => ({
          states: [...states, state],
          weight: (weight * chance(states, state) * probability) / prior(state),
        })),
      )
    const mass = (some: typeof paths) =>
      some.reduce((sum, { states, weight }) => sum + weight * chance(states, 0), 0)
    posteriors(sentence, model, Infinity).forEach((shares, token) =>
      shares.forEach((share, at) => {
        const through = paths.filter(({ states }) => states[token + 2] === at + 1)
        expect(share).toBeCloseTo(mass(through) / mass(paths), 10)
      }),
    )
  }
})

test('each triple votes for the context that predicts it best when it is left out', () => {
  // Two sentences 1 2 and two 3 2 1. Only the four triples that go on from 2 need two states.
  const chain = Int32Array.of(1, 2, 1, 2, 3, 2, 1, 3, 2, 1)
  const { weights } = learnTransitions(chain, Int32Array.of(0, 2, 4, 7, 10), 4, 3)
  // Pairs win after the edge and after 3. Triples win after "edge 1", "1 2", "3 2" and "2 1".
  expect(weights).toEqual([1 / 17, (1 + 6) / 17, (1 + 8) / 17])
})

test('only TnT sees two tags back', async () => {
  const corpus = { train: 'a/A m/M x/X | b/B m/M x/Y |'.repeat(5), test: 'a m x | b m x' }
  const last = async (learner: string) =>
    (await tag({ learner, ...corpus })).predicted.filter((_, at) => at % 3 === 2)
  expect(await last('tnt')).toEqual(['X', 'Y'])
  expect(await last('bigram')).toEqual(['X', 'X'])
})

describe.each(['bigram', 'tnt'])('%s', (learner) => {
  test('a later word can decide an earlier one', async () => {
    const { predicted } = await tag({
      learner,
      train: 'x/X a/A | x/X a/A | x/X a/A | x/Y b/B | x/Y b/B',
      test: 'x a | x b',
    })
    expect(predicted).toEqual(['X', 'A', 'Y', 'B'])
  })

  test('an unknown word is guessed from its ending, by whole characters', async () => {
    // Both endings have the same second UTF-16 unit.
    const { predicted } = await tag({
      learner,
      settings: { longestSuffix: 1 },
      train: 'a\u{10428}/N | b\u{10428}/N | a\u{10828}/V | b\u{10828}/V',
      test: 'c\u{10428} | c\u{10828}',
    })
    expect(predicted).toEqual(['N', 'V'])
  })

  test('a capital at the start of a sentence does not hide a known word', async () => {
    expect((await tag({ learner, train, test: 'Dogs walk' })).predicted).toEqual(['N', 'V'])
  })

  test('a very long sentence does not underflow', async () => {
    const { predicted } = await tag({ learner, train, test: 'the dog barks '.repeat(1000) })
    expect(predicted.join('')).toBe('DNV'.repeat(1000))
  })

  test('the explanation has the probabilities of the answer', async () => {
    const { answers, explain } = await tag({ learner, train, test: 'the walk ends' })
    const [{ rows }] = await explain(1)
    expect(rows[0][0]).toBe('N')
    expect(rows[0][3]).toBe(answers[1].distribution.N)
  })

  test('the views count which tag follows which, and the endings', async () => {
    const [pairs, , endings] = await (await tag({ learner, train, test: 'the' })).views()
    expect(pairs.cells[pairs.labels.indexOf('V')][pairs.labels.indexOf('R')]).toBe(3 / 7)
    expect(endings.rows).toContainEqual(['plain', '-ly', 3, 'R', 1])
  })

  const trials = {
    longestSuffix: { values: [0, 1, 3] },
    rareWords: { values: [1, 10] },
    beam: { values: [1, 1000] },
  }
  testEverySetting(learner, trials, async (settings) => {
    return (await tag({ learner, settings, train, test: 'Sue walks oddly | the sings ends' }))
      .answers
  })
})
