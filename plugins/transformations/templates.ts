import type { Template } from './learning/conditions'
import type { Text } from './rules/text'
import { ownTag } from './rules/transformation'

/** Each window multiplies the number of rules to count, and longer rules hardly ever recur. */
const MOST_CONDITIONS = 5

/**
 * The chosen templates as cues of a text. One that asks about further columns is made once for
 * each of them, and so not at all if there are none.
 */
export function templatesFor(chosen: readonly (readonly string[])[], text: Text): Template[] {
  return chosen.flatMap((ids) => {
    if (ids.length > MOST_CONDITIONS)
      throw new Error(
        `a template has ${ids.length} conditions, and the most is ${MOST_CONDITIONS}.`,
      )
    const versions = ids.map((id) => text.kinds.filter((kind) => kind.id === id))
    if (versions.some(({ length }) => length === 0)) return []
    return Array.from({ length: Math.max(...versions.map(({ length }) => length)) }, (_, at) => [
      ownTag(text),
      ...versions.map((kinds) => text.cue((kinds[at] ?? kinds[0]).subject)),
    ])
  })
}

/** Templates written with `*` for both sides: first `before`, then `after`. */
function templates(...lines: string[]): string[][] {
  return lines.flatMap((line) =>
    (line.includes('*') ? ['before', 'after'] : ['']).map((side) =>
      line.replaceAll('*', side).split(' '),
    ),
  )
}

/** The eleven templates of Brill (1992) that see only tags. */
export const TAG_TEMPLATES = templates(
  'tag-*',
  'tag-2-*',
  'tag-within-2-*',
  'tag-within-3-*',
  'tag-before tag-after',
  'tag-* tag-2-*',
)

const WORD_TEMPLATES = templates('word', 'word-*', 'word-2-*', 'word-within-2-*')

/** The 24 of `nltk.tag.brill.brill24`. */
export const NLTK_TEMPLATES = [
  ...TAG_TEMPLATES,
  ...WORD_TEMPLATES,
  ...templates('word-here-or-*', 'word-* tag-*', 'word word-* tag-*'),
]

/** The 26 of Brill's own tagger. */
export const BRILL_TEMPLATES = [
  ...TAG_TEMPLATES,
  ...WORD_TEMPLATES,
  ...templates('word word-*', 'word tag-*', 'word word-2-*', 'word tag-2-*'),
]

export const DEFAULT_TEMPLATES = [
  ...BRILL_TEMPLATES,
  ...templates(
    'frequency tag-*',
    'frequency tag-before tag-after',
    'known-tags tag-*',
    'known-tags-after',
    'known-tags-after tag-before',
    'shape tag-*',
    'last-2 tag-*',
    'feature',
    'feature-*',
    'feature tag-*',
    'feature feature-*',
    'feature feature-before feature-after',
    'feature feature-* feature-2-*',
    'feature feature-* tag-*',
    'feature tag-before tag-after',
    'feature tag-* tag-2-*',
    'feature word-*',
    'word feature-*',
  ),
]
