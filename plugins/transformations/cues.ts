/** Where a cue looks. In `the`, a noun takes the place of `#`. */
const windows = {
  '': { first: 0, last: 0, the: 'the #' },
  '-before': { first: -1, last: -1, the: 'the previous #' },
  '-after': { first: 1, last: 1, the: 'the next #' },
  '-2-before': { first: -2, last: -2, the: 'the # two places back' },
  '-2-after': { first: 2, last: 2, the: 'the # two places on' },
  '-3-before': { first: -3, last: -3, the: 'the # three places back' },
  '-3-after': { first: 3, last: 3, the: 'the # three places on' },
  '-within-2-before': { first: -2, last: -1, the: 'one of the previous two #s' },
  '-within-2-after': { first: 1, last: 2, the: 'one of the next two #s' },
  '-within-3-before': { first: -3, last: -1, the: 'one of the previous three #s' },
  '-within-3-after': { first: 1, last: 3, the: 'one of the next three #s' },
  '-here-or-before': { first: -1, last: 0, the: 'this or the previous #' },
  '-here-or-after': { first: 0, last: 1, the: 'this or the next #' },
} as const

type Window = keyof typeof windows

const ALL = Object.keys(windows) as Window[]
const NEAR: Window[] = ['', '-before', '-after']
const AROUND = ALL.filter((window) => windows[window].first > 0 || windows[window].last < 0)

/** What a cue looks at. Without a noun, it is a property `of` a word. */
const sources = {
  tag: { noun: 'tag', windows: AROUND },
  word: { noun: 'word', windows: ALL },
  feature: { of: 'each further column', windows: ALL },
  'known-tags': { of: 'the set of known tags', windows: NEAR },
  frequency: { of: 'the frequency', windows: NEAR },
  shape: { of: 'the shape', windows: NEAR },
  'last-1': { of: 'the last letter', windows: NEAR },
  'last-2': { of: 'the two-letter ending', windows: NEAR },
  'last-3': { of: 'the three-letter ending', windows: NEAR },
}

export type Source = keyof typeof sources

/** Something that a contextual rule can ask about, apart from any text. */
export interface CueKind {
  /** Its name in the `templates` setting. */
  readonly id: string
  readonly subject: string
  readonly source: Source
  /** For a further column, its position among the features. */
  readonly column?: number
  readonly first: number
  readonly last: number
}

/** Every cue. Those on further columns come once for each of `columns`, by name. */
export function cueKinds(columns?: readonly string[]): CueKind[] {
  return (Object.keys(sources) as Source[]).flatMap((source) => {
    const own = sources[source]
    const kinds = (subjectAt: (the: string) => string, column?: number): CueKind[] =>
      own.windows.map((window) => {
        const { first, last, the } = windows[window]
        return { id: source + window, subject: subjectAt(the), source, column, first, last }
      })
    if ('noun' in own) return kinds((the) => the.replace('#', own.noun))
    const of = (property: string) => (the: string) => `${property} of ${the.replace('#', 'word')}`
    return source === 'feature' && columns
      ? columns.flatMap((name, at) => kinds(of(`column “${name}”`), at + 1))
      : kinds(of(own.of))
  })
}
