// The choice of markers or tiers, for a file that may have only some of them.
import { InputError } from '../../errors'
import { listed } from '../../wording'
import type { Codec, Grid, Input } from '../codec'
import { TIER_KINDS, type TierKind } from '../interlinear'
import type { Reading } from '../reading'

type Tiers = NonNullable<Reading['tiers']>

/** A dataset's choice, which its test file or a new text follows. */
export type Followed = Pick<Reading, 'tiers' | 'unreadTiers'>

/** Reads a file with those of the chosen tiers that it has. A kind of which it has none is guessed. */
export async function readWithTiers(
  codec: Codec,
  input: Input,
  followed: Followed = {},
): Promise<Grid> {
  const chosen = input.chosen.tiers
  const readWith = async (tiers?: Tiers): Promise<Grid> =>
    codec.read({ ...input, chosen: { ...input.chosen, tiers } })
  if (!chosen && !followed.tiers) return readWith()
  const guessed = await readWith().catch((error: unknown) => {
    // The choice may be what makes the file readable.
    if (!(error instanceof InputError)) throw error
  })
  if (!guessed) return readWith({ ...followed.tiers, ...chosen })
  const guess = guessed.guesses?.tiers
  if (!guess) return guessed

  const own = new Set(guessed.tiers)
  const present = (names: readonly string[] = []): string[] => names.filter((name) => own.has(name))
  const used = new Set([
    ...namesIn(chosen),
    ...namesIn(followed.tiers),
    ...(followed.unreadTiers ?? []),
  ])
  const choiceFor = (kind: TierKind): readonly string[] | undefined => {
    const [wanted, usual] = [chosen?.[kind], present(followed.tiers?.[kind])]
    if (wanted?.length === 0 || present(wanted).length > 0) return present(wanted)
    const open = (guess[kind] ?? []).filter((name) => !used.has(name))
    if (usual.length > 0) return codec.hasSpeakers ? [...usual, ...open] : usual
    return followed.tiers && open.length < (guess[kind]?.length ?? 0) ? open : undefined
  }
  const tiers = tiersFrom(choiceFor)
  const isGuess = TIER_KINDS.every((kind) => isSame(tiers[kind] ?? guess[kind], guess[kind]))
  const grid = isGuess ? guessed : await readWith(tiers)
  const read = new Set(namesIn(grid.guesses?.tiers))
  const unread = namesIn(guess).filter((name) => !read.has(name))
  return {
    ...grid,
    guesses: { ...grid.guesses, unreadTiers: unread.length > 0 ? unread : undefined },
  }
}

/** One choice for the files of a corpus, whose speakers may differ. Nothing, if they all agree. */
export function sharedTiers(readings: readonly Reading[]): Tiers | undefined {
  const all = readings.flatMap(({ tiers }) => tiers ?? [])
  if (all.every((tiers) => isSame(tiers, all[0]))) return
  const kinds = new Map<string, TierKind>()
  for (const tiers of all)
    for (const kind of TIER_KINDS)
      for (const name of tiers[kind] ?? []) if (!kinds.has(name)) kinds.set(name, kind)
  return tiersFrom((kind) => [...kinds.keys()].filter((name) => kinds.get(name) === kind))
}

/** Refuses a name that neither a source's files nor its dataset has, since it is likely mistyped. */
export function checkTiers(
  { tiers: chosen, format }: Partial<Reading>,
  own: readonly string[],
  file: string,
  followed: Followed = {},
): void {
  const known = new Set([...own, ...namesIn(followed.tiers)])
  const absent = namesIn(chosen).find((name) => !known.has(name))
  if (absent === undefined) return
  const [noun, sign] = format === 'toolbox' ? ['marker', '\\'] : ['tier', '']
  const all = listed(
    own.map((name) => sign + name),
    50,
  )
  throw new InputError(`it has no ${noun} "${sign}${absent}". Its ${noun}s are: ${all}.`, { file })
}

function tiersFrom(namesOf: (kind: TierKind) => readonly string[] | undefined): Tiers {
  const entries = TIER_KINDS.map((kind) => [kind, namesOf(kind)])
  return Object.fromEntries(entries.filter(([, names]) => names))
}

function namesIn(tiers: Tiers = {}): string[] {
  return Object.values(tiers).flat()
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}
