import { hasDigit, hasHyphen, startsWithCapital } from '../library/tagging/spelling'
import type { Cue } from './pattern'
import type { Text } from './text'

/** Where a feature's values come from: the key of the token `offset` away, put into words. */
export interface Source {
  readonly name: string
  readonly offset: number
  /** For each token. They run from −1 up to `size`. */
  readonly keys: Int32Array
  readonly size: number
  readonly valueOf: (key: number) => string
}

const UNKNOWN = '(unknown)'
const TOO_SHORT = '(none)'
const FLAGS = { hyphen: hasHyphen, capital: startsWithCapital, digit: hasDigit }

export function sourceOf({ kind, place, feature = 0 }: Cue, text: Text): Source {
  const { vocabulary, words, tags } = text
  const { name, codes, values } = text.corpus.features[feature]
  const ofToken = { keys: codes, size: values.length, offset: place }
  const ofFocus = { ...ofToken, offset: 0 }
  const placed = (what: string): string =>
    place === 0 ? what : `${what} ${place < 0 ? '' : '+'}${place}`

  switch (kind) {
    case 'tag':
      return {
        name: placed('tag'),
        offset: place,
        keys: tags,
        size: vocabulary.tagNames.length,
        valueOf: (tag) => vocabulary.tagNames[tag] ?? UNKNOWN,
      }
    case 'ambitag':
      return {
        ...ofToken,
        name: placed('ambitag'),
        valueOf: (key) => vocabulary.ambitags[words[key]] || UNKNOWN,
      }
    case 'word':
      return {
        ...ofToken,
        name: placed('word'),
        valueOf: (key) => (vocabulary.isFrequent[words[key]] ? values[key] : shapeOf(values[key])),
      }
    case 'first':
    case 'last':
      return {
        ...ofFocus,
        name: `letter ${kind === 'first' ? place + 1 : place}`,
        valueOf: (key) => characterAt(values[key], place) ?? TOO_SHORT,
      }
    case 'further':
      return { ...ofToken, name: placed(`“${name}”`), valueOf: (key) => values[key] }
    default:
      return { ...ofFocus, name: kind, valueOf: (key) => (FLAGS[kind](values[key]) ? 'yes' : 'no') }
  }
}

/** What stands for a word that is not among the frequent ones. */
function shapeOf(form: string): string {
  let shape = '(other'
  for (const [flag, holds] of Object.entries(FLAGS)) if (holds(form)) shape += `, ${flag}`
  return `${shape})`
}

/** Only a word with characters of two UTF-16 units needs to be taken apart. */
function characterAt(form: string, place: number): string | undefined {
  return /[\ud800-\udbff]/.test(form) ? [...form].at(place) : form.at(place)
}
