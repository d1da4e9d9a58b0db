// A model's own transducers, which are the same whatever text they tag.
import type { Column } from '../../../src/sdk'
import { firstNumbers } from '../../library/splitter'
import { cueKinds } from '../cues'
import { entriesOf } from '../entries'
import type { Model } from '../model'
import { remembered } from '../remembered'
import { Layer, OUTSIDE, OUTSIDE_NAME } from '../rules/layer'
import { textOf, type Text } from '../rules/text'
import { bind } from '../rules/transformation'
import { runningText } from '../running-text'
import { compile, transduce, type Stage } from './cascade'

export const TOO_LARGE =
  'One of the rules asks too much of its context to become a transducer, so all are applied directly. The tags are the same.'

export interface Compiled {
  readonly stages: readonly Stage[]
  /** The place in the model's list of each rule that is on, from 0. */
  readonly places: readonly number[]
  /** What the stages' codes stand for. It has every value that a rule mentions. */
  readonly pattern: Text
  /** A question that a rule can ask of each of the pattern's layers, apart from its tags and limits. */
  readonly subjects: ReadonlyMap<Layer, string>
}

/** Nothing if one rule alone is too large. */
export function compiledRules(model: Model): Compiled | undefined {
  const { rules } = model.lists.context
  const places = [...rules.keys()].filter((place) => !rules[place].off)
  const { pattern, subjects } = patternOf(model)
  const stages = compile(
    places.map((place) => bind(rules[place], pattern)),
    pattern,
  )
  return stages && { stages, places, pattern, subjects }
}

export function tagWith({ stages, pattern, subjects }: Compiled, text: Text): void {
  const limits =
    text.limits?.layer ??
    new Layer(
      text.rows.map(() => OUTSIDE),
      [],
    )
  transduce(stages, text, (layer) => {
    const subject = subjects.get(layer)
    if (subject !== undefined) return text.cue(subject).layer
    return layer === pattern.tags ? text.tags : limits
  })
}

function patternOf(model: Model): Pick<Compiled, 'pattern' | 'subjects'> {
  const lexicon = lexiconAsText(model)
  const conditions = model.lists.context.rules.flatMap((rule) => rule.conditions)
  const kinds = cueKinds(model.columns)
  const subjects = new Map<Layer, string>()
  const layers = new Map<string, Layer>()
  const layerOf = ({ source, column }: (typeof kinds)[number]): Layer => {
    if (source === 'tag') return lexicon.tags
    return remembered(layers, `${source} ${column}`, () => {
      const alike = kinds.filter((kind) => kind.source === source && kind.column === column)
      const mentioned = conditions
        .filter(({ subject }) => alike.some((kind) => kind.subject === subject))
        .flatMap((one) => ('oneOf' in one ? one.oneOf : 'noneOf' in one ? one.noneOf : []))
        .filter((value) => value !== OUTSIDE_NAME)
      const layer = new Layer(new Int32Array(0), [...new Set(mentioned)])
      // The first of its kinds looks at the token itself.
      subjects.set(layer, alike[0].subject)
      return layer
    })
  }
  const sources = kinds.map((kind) => ({ ...kind, layer: () => layerOf(kind) }))
  return { pattern: textOf(lexicon, sources), subjects }
}

/** Each known word once, so that the text's limits have every set of tags that a word keeps to. */
function lexiconAsText(model: Model): Text {
  const { words } = model.wordTags
  const rows = words.length
  const word: Column = {
    name: 'word',
    type: 'text',
    codes: firstNumbers(rows),
    values: words,
    numbers: new Float64Array(0),
  }
  const corpus = { rows, features: [word], sentenceStarts: Int32Array.of(0, rows) }
  return runningText(model, corpus, entriesOf(model.wordTags, corpus), new Int32Array(rows))
}
