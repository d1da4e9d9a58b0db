/** The kinds of feature, with the block of MBT's instances in which each stands. */
const BLOCKS = {
  first: 0,
  word: 1,
  tag: 2,
  ambitag: 2,
  last: 3,
  hyphen: 4,
  capital: 5,
  digit: 6,
  further: 7,
} as const

/** One thing that a classifier is told about a token. */
export interface Cue {
  readonly kind: keyof typeof BLOCKS
  /** Tokens from the focus. For `first` and `last` it is a character's index, as `at` takes it. */
  readonly place: number
  /** For `further`, which of the corpus's features. */
  readonly feature?: number
}

export type Pattern = readonly Cue[]

const LONGEST_PATTERN = 50
const FLAGS = [
  ['h', 'hyphen'],
  ['c', 'capital'],
  ['n', 'digit'],
] as const

/** Reads ticked options, such as `tag-1`, `ambitag+1`, `last-2` and `capital`. */
export function fromChoices(choices: readonly string[]): Pattern {
  return inColumnOrder(
    choices.map((choice) => {
      const [kind, digits = '0'] = choice.split(/(?=[-+])/)
      const place = kind === 'first' ? -Number(digits) - 1 : Number(digits)
      return { kind: kind as Cue['kind'], place }
    }),
  )
}

/** Reads MBT's notation, such as `ddfa`. @param words Which words the pattern is for. */
export function fromNotation(text: string, words: string): Pattern {
  const letters = [...text.trim()]
  const fault = faultIn(letters)
  if (fault)
    throw new Error(`the pattern for ${words}, "${text.slice(0, LONGEST_PATTERN)}", ${fault}`)

  const focus = letters.findIndex((letter) => 'fF'.includes(letter))
  /** Words are counted outwards from the focus apart from tags and ambitags, which share places. */
  const around = (counted: string): [letter: string, place: number][] => {
    const [before, after] = [letters.slice(0, focus), letters.slice(focus + 1)].map((side) =>
      side.filter((letter) => counted.includes(letter)),
    )
    return [...before, ...after].map((letter, at) => [
      letter,
      at - before.length + Number(at >= before.length),
    ])
  }
  const each = (wanted: string): string[] => letters.filter((letter) => letter === wanted)
  return inColumnOrder([
    ...around('da').map(([letter, place]): Cue => ({
      kind: letter === 'd' ? 'tag' : 'ambitag',
      place,
    })),
    ...around('w').map(([, place]): Cue => ({ kind: 'word', place })),
    ...each('f').map((): Cue => ({ kind: 'ambitag', place: 0 })),
    ...each('W').map((): Cue => ({ kind: 'word', place: 0 })),
    ...each('p').map((_, at): Cue => ({ kind: 'first', place: at })),
    ...each('s').map((_, at): Cue => ({ kind: 'last', place: -at - 1 })),
    ...FLAGS.filter(([letter]) => letters.includes(letter)).map(([, kind]) => ({ kind, place: 0 })),
  ])
}

function faultIn(letters: readonly string[]): string | undefined {
  if (letters.length > LONGEST_PATTERN) return `is longer than ${LONGEST_PATTERN} letters.`
  const stray = letters.find((letter) => !'dafFwWpshcn'.includes(letter))
  if (stray) return `has "${stray}". Use only d, a, f, F, w, W, p, s, h, c and n.`
  const text = letters.join('')
  if (text.match(/f/gi)?.length !== 1)
    return 'needs exactly one f or F, to mark the place of the word that is being tagged.'
  if (/f.*d/i.test(text))
    return 'has a d after the f or F. The words to the right have no tags yet, so use a for them.'
  if (/(?<![fF])W/.test(text)) return 'has a W that does not come straight after the f or F.'
  return undefined
}

/** The order settles ties between features of equal weight. */
function inColumnOrder(cues: Cue[]): Pattern {
  return cues.sort((a, b) => BLOCKS[a.kind] - BLOCKS[b.kind] || a.place - b.place)
}

/** Every feature of the corpus but the word, at the focus and up to `reach` tokens from it. */
export function furtherCues(features: number, reach: number): Pattern {
  const cues: Cue[] = []
  for (let feature = 1; feature < features; feature++)
    for (let place = -reach; place <= reach; place++) cues.push({ kind: 'further', place, feature })
  return cues
}
