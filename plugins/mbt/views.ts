import type { Context, Corpus, View } from '../../src/sdk'
import { tokensOf } from '../library/tagging/word-tags'
import { lexiconView } from '../library/tagging/word-views'
import { borrowed, citing } from '../library/views'
import type { Model } from './model'
import { Tagging } from './tagging'
import type { Vocabulary } from './vocabulary'

const MOST_AMBITAGS = 200
const EXAMPLES = 5

export function modelViews({ vocabulary, known, unknown }: Model, context: Context): View[] {
  const inner = Object.entries({ Known: known, Unknown: unknown }).flatMap(
    ([words, { learner, model, rows }]) =>
      borrowed(
        `${words} words`,
        citing(context.learner(learner.id, learner.settings).views(model), rows),
      ),
  )
  return [ambitagView(vocabulary), ...inner, lexiconView(vocabulary, vocabulary.tagNames)]
}

function ambitagView(vocabulary: Vocabulary): View {
  const { words, ambitags } = vocabulary
  const tokens = words.map((_, word) => tokensOf(vocabulary, word))
  const groups = new Map<string, { members: number[]; sum: number }>()
  for (const word of [...words.keys()].sort((a, b) => tokens[b] - tokens[a])) {
    if (ambitags[word] === '') continue
    const group = groups.get(ambitags[word]) ?? { members: [], sum: 0 }
    group.members.push(word)
    group.sum += tokens[word]
    groups.set(ambitags[word], group)
  }
  const cut =
    groups.size > MOST_AMBITAGS
      ? ` These are the ${MOST_AMBITAGS} commonest of ${groups.size}.`
      : ''
  return {
    kind: 'table',
    title: 'Ambitags',
    note: `An ambitag lists a word's possible tags, the commonest first.${cut}`,
    columns: ['Ambitag', 'Words', 'Tokens', 'Examples'],
    rows: [...groups]
      .sort(([, a], [, b]) => b.sum - a.sum)
      .slice(0, MOST_AMBITAGS)
      .map(([ambitag, { members, sum }]) => [
        ambitag,
        members.length,
        sum,
        members
          .slice(0, EXAMPLES)
          .map((word) => words[word])
          .join(' '),
      ]),
  }
}

export function explainToken(model: Model, items: Corpus, context: Context, row: number): View[] {
  const tagging = new Tagging(model, items, context)
  tagging.run()
  const consultation = tagging.consultationFor(row)
  const { features } = consultation.instances(Int32Array.of(row))
  const { codes, values } = items.features[0]
  const tag = model.vocabulary.tagNames[tagging.text.tags[row]]
  const overruled = tagging.isOverruled(row)
    ? ` The dictionary rules out its answer, so the word gets ${tag}.`
    : ''
  return [
    {
      kind: 'table',
      title: `What MBT sees of “${values[codes[row]]}”`,
      note: `This goes to the classifier for ${tagging.isKnownAt(row) ? 'known' : 'unknown'} words.${overruled}`,
      columns: ['Feature', 'Value'],
      rows: features.map((column) => [column.name, column.values[column.codes[0]]]),
    },
    ...consultation.explain(row),
  ]
}
