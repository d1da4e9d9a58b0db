// Which annotation belongs to which, by reference or by time.
import { InputError } from '../../errors'
import { LIMITS } from '../../limits'
import { timesOf, type Annotation, type Tier, type TimeSlot } from './elements'

/** In milliseconds: enough to keep unaligned slots in their order. */
const INSTANT = 1e-4

/** Gives tiers and annotations their parents and their order, and returns the annotations that have no parent. */
export function linkTiers(
  tiers: readonly Tier[],
  slots: readonly TimeSlot[],
  references: ReadonlyMap<Annotation, string>,
  file: string,
): Annotation[] {
  const byName = new Map(tiers.map((tier) => [tier.attributes.TIER_ID, tier]))
  for (const tier of tiers) {
    const { PARENT_REF: parent } = tier.attributes
    tier.parent = parent === undefined ? undefined : byName.get(parent)
    tier.parent?.dependents.push(tier)
  }
  const depths = new Map(tiers.map((tier) => [tier, depthOf(tier, file)]))
  const listedTimes = timesByOrder(slots)
  const orphans: Annotation[] = []
  for (const tier of tiers.toSorted((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0))) {
    alignSlots(tier.annotations, listedTimes)
    tier.annotations.sort((a, b) => timesOf(a)[0] - timesOf(b)[0])
    const parents = tier.parent?.annotations
    if (!parents) continue
    const byId = new Map(parents.map((one) => [one.id, one]))
    for (const annotation of tier.annotations) {
      const reference = references.get(annotation)
      const parent = reference === undefined ? around(annotation, parents) : byId.get(reference)
      annotation.parent = parent
      if (!parent) orphans.push(annotation)
      else if (!tier.children.get(parent)?.push(annotation)) tier.children.set(parent, [annotation])
    }
    for (const [parent, own] of tier.children)
      if (own.length > 1) tier.children.set(parent, chained(own))
    tier.annotations = parents.flatMap((parent) => tier.children.get(parent) ?? [])
  }
  return orphans
}

/** Of annotations in order of time, the one that holds the middle of another. */
export function around(inner: Annotation, others: readonly Annotation[]): Annotation | undefined {
  const [start, end] = timesOf(inner)
  const middle = (start + end) / 2
  let [low, high] = [0, others.length]
  while (low < high) {
    const at = (low + high) >> 1
    if (timesOf(others[at])[0] <= middle) low = at + 1
    else high = at
  }
  return low > 0 && middle <= timesOf(others[low - 1])[1] ? others[low - 1] : undefined
}

function depthOf(tier: Tier, file: string): number {
  let depth = 0
  for (let above = tier.parent; above; above = above.parent)
    if (++depth > LIMITS.nesting.most) {
      const cause = `the tier "${tier.name}" depends on itself, or on more than ${LIMITS.nesting.most} tiers above it.`
      throw new InputError(cause, { file, line: tier.element?.line })
    }
  return depth
}

/** For each unaligned slot, a time just after that of the slot that is listed before it. */
function timesByOrder(slots: readonly TimeSlot[]): Map<TimeSlot, number> {
  const times = new Map<TimeSlot, number>()
  let last = 0
  for (const slot of slots) {
    last = slot.time ?? last + INSTANT
    if (!slot.isAligned) times.set(slot, last)
  }
  return times
}

/** Annotations that follow each other through unaligned slots share the time between two aligned ones. */
function alignSlots(annotations: readonly Annotation[], listed: Map<TimeSlot, number>): void {
  const pairs = annotations.flatMap(({ slots }) => (slots ? [slots] : []))
  const next = new Map(pairs)
  for (const [{ time: from }, second] of pairs) {
    if (from === undefined) continue
    const chain: TimeSlot[] = []
    let slot: TimeSlot | undefined = second
    for (; slot && slot.time === undefined; slot = next.get(slot)) {
      slot.time = from
      chain.push(slot)
    }
    const step = Math.max(INSTANT, ((slot?.time ?? from) - from) / (chain.length + 1))
    chain.forEach((own, at) => (own.time = from + (at + 1) * step))
  }
  for (const slot of pairs.flat()) slot.time ??= listed.get(slot) ?? 0
}

/** In the order that their references to each other give, and otherwise in that of the file. */
function chained(siblings: readonly Annotation[]): Annotation[] {
  const ids = new Set<string | undefined>(siblings.map(({ id }) => id))
  const next = new Map(siblings.map((one) => [one.previous, one]))
  const ordered = new Set<Annotation>()
  for (const first of [...siblings.filter(({ previous }) => !ids.has(previous)), ...siblings])
    for (let one: Annotation | undefined = first; one && !ordered.has(one); one = next.get(one.id))
      ordered.add(one)
  return [...ordered]
}
