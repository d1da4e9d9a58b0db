import type { Corpus, View } from '../../src/sdk'
import { isKnown, lookUpWords } from '../library/tagging/word-tags'
import { lexiconView } from '../library/tagging/word-views'
import { bestOf } from './decoding'
import { SHAPES } from './endings'
import { posteriors } from './lattice'
import type { Model } from './model'
import { Readings } from './readings'
import { EDGE, tagOf } from './states'
import { after, extended } from './transitions'

const MOST_TAGS = 30
const MOST_ENDINGS = 100
const LONGEST_SHOWN = 3
const CONTEXTS = ['No context', 'The tag before', 'The two tags before']

export function modelViews(model: Model): View[] {
  const weights: View = {
    kind: 'bar-chart',
    title: 'Weight of each context',
    note: 'The chance of a tag is a mixture of these estimates. A larger corpus can rely on longer contexts.',
    along: 'Context',
    measure: 'Weight',
    bars: model.transitions.weights.map((value, at) => ({ label: CONTEXTS[at], value })),
  }
  return [
    pairsView(model),
    weights,
    endingsView(model),
    lexiconView(model.wordTags, model.tagNames),
  ]
}

function pairsView({ tagNames, wordTags: { totals }, transitions }: Model): View {
  const ranked = [...totals.keys()].sort((a, b) => totals[b] - totals[a])
  const shown = [tagOf(EDGE), ...ranked.slice(0, MOST_TAGS)]
  const cells = shown.map(() => shown.map(() => 0))
  const sums = shown.map(() => 0)
  const { states, sequences } = transitions
  const { keys, before } = sequences[0]
  keys.forEach((key, at) => {
    const row = shown.indexOf(tagOf(Math.floor(key / states)))
    const column = shown.indexOf(tagOf(key % states))
    if (row < 0) return
    sums[row] += before[at + 1] - before[at]
    if (column >= 0) cells[row][column] += before[at + 1] - before[at]
  })
  const cut = ranked.length > MOST_TAGS ? ` These are the ${MOST_TAGS} commonest tags.` : ''
  return {
    kind: 'heat-map',
    title: 'Which tag follows which',
    note: `How often the row's tag is followed by the column's.${cut}`,
    measure: 'Share',
    labels: shown.map((tag) => tagNames[tag] ?? '(edge)'),
    cells: cells.map((row, at) => row.map((count) => count / (sums[at] || 1))),
  }
}

function endingsView({ endings, wordTags, tagNames }: Model): View {
  const tagsByKey = new Map<string, number[]>()
  endings.keys.forEach((whole, at) => {
    let key = ''
    for (const part of [...whole].slice(0, LONGEST_SHOWN + 1)) {
      key += part
      if (!tagsByKey.has(key)) tagsByKey.set(key, [])
      tagsByKey.get(key)?.push(wordTags.tags[wordTags.starts[endings.words[at]]])
    }
  })
  const commonest = [...tagsByKey].sort(([, a], [, b]) => b.length - a.length)
  return {
    kind: 'table',
    title: 'Endings of rare words',
    note: `Unknown words are guessed from these. At most ${MOST_ENDINGS} are shown, of up to ${LONGEST_SHOWN} characters.`,
    columns: ['Kind of word', 'Ending', 'Words', 'Commonest tag', 'Share'],
    rows: commonest.slice(0, MOST_ENDINGS).map(([[shape, ...ending], tags]) => {
      const counts = tagNames.map(() => 0)
      for (const tag of tags) counts[tag]++
      const most = Math.max(...counts)
      return [
        SHAPES[Number(shape)],
        ending.length > 0 ? `-${ending.reverse().join('')}` : 'any',
        tags.length,
        tagNames[counts.indexOf(most)],
        most / tags.length,
      ]
    }),
  }
}

export function explainToken(model: Model, items: Corpus, row: number): View[] {
  const { transitions, tagNames, wordTags, settings } = model
  const sentence = new Readings(model, items).ofSentence(0, items.rows)
  const shares = posteriors(sentence, transitions, settings.beam)
  const earlier = sentence.slice(0, row).map((own, token) => own[bestOf(shares[token])].state)
  const chanceOf = after(
    transitions,
    earlier.reduce((history, state) => extended(transitions, history, state), EDGE),
  )
  const context = earlier.slice(-transitions.sequences.length).map((one) => tagNames[tagOf(one)])
  const { codes, values } = items.features[0]
  const source = isKnown(wordTags, lookUpWords(wordTags, items)[codes[row]])
    ? 'The word is known.'
    : 'The word is unknown, so its tags are guessed from its spelling.'
  return [
    {
      kind: 'table',
      title: `The tags that “${values[codes[row]]}” could have`,
      note: `${source} The last column decides: it also weighs the words that follow.`,
      columns: [
        'Tag',
        'From the word alone',
        row === 0 ? 'At the start of a sentence' : `After ${context.join(' ')}`,
        'In this sentence',
      ],
      rows: sentence[row]
        .map(({ state, probability }, at) => ({ state, probability, share: shares[row][at] }))
        .sort((a, b) => b.share - a.share)
        .map(({ state, probability, share }) => [
          tagNames[tagOf(state)],
          probability,
          chanceOf(state),
          share,
        ]),
    },
  ]
}
