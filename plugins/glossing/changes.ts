// How stems change at their edges, so that a stem is known in shapes that no word has shown yet.
import { append, increase, kept } from '../library/maps'

/** A stem's own form, and a shape that it has in some word. */
export type Alternation = readonly [plain: string, shape: string]

interface Change {
  readonly to: string
  /** The share of the stems with its edge that change so. */
  readonly share: number
}

const LONGEST_EDGE = 2
/** What is left of a stem must be long enough to know it by. */
const SHORTEST_REST = 2
const LEAST = { stems: 2, share: 0.04 }
const MOST_CHANGES = 4

/** Gives the shapes that a stem may have, each with the share of like stems that change in that way. */
export function shapeGuesser(
  alternations: readonly Alternation[],
): (plain: string) => [shape: string, share: number][] {
  const atEnd = endChanger(alternations)
  const atStart = endChanger(
    alternations.map(([plain, shape]) => [reversed(plain), reversed(shape)]),
  )
  return (plain) =>
    atEnd(plain)
      .concat(atStart(reversed(plain)).map(([shape, share]) => [reversed(shape), share]))
      .sort(([, one], [, other]) => other - one)
      .slice(0, MOST_CHANGES)
}

function reversed(text: string): string {
  return [...text].reverse().join('')
}

function endsOf(plain: string): string[] {
  const ends: string[] = []
  for (let length = 1; length <= Math.min(LONGEST_EDGE, plain.length - 1); length++)
    ends.push(plain.slice(-length))
  return ends
}

function endChanger(alternations: readonly Alternation[]): ReturnType<typeof shapeGuesser> {
  const stems = new Map<string, number>()
  for (const plain of new Set(alternations.map(([own]) => own)))
    for (const end of endsOf(plain)) increase(stems, end)
  const changed = new Map<string, Set<string>>()
  for (const [plain, shape] of alternations) {
    if (plain === shape) continue
    let same = 0
    while (same < plain.length - 1 && plain[same] === shape[same]) same++
    const [from, to] = [plain.slice(same), shape.slice(same)]
    if (same > 0 && from.length <= LONGEST_EDGE && to.length <= LONGEST_EDGE + 1)
      kept(changed, `${from}\t${to}`, () => new Set()).add(plain)
  }
  const changes = new Map<string, Change[]>()
  for (const [name, { size }] of changed) {
    const [from, to] = name.split('\t')
    const share = size / ((stems.get(from) ?? 0) + 1)
    if (size >= LEAST.stems && share >= LEAST.share) append(changes, from, { to, share })
  }
  return (plain) =>
    endsOf(plain)
      .flatMap((end) =>
        (changes.get(end) ?? []).map(({ to, share }): [string, number] => [
          plain.slice(0, -end.length) + to,
          share,
        ]),
      )
      .filter(([shape]) => shape.length >= SHORTEST_REST)
}
