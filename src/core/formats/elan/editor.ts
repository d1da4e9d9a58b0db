// Changes to the annotations of an ELAN file, which keep it consistent.
import type { TierKind } from '../interlinear'
import { INCLUDED_IN, SUBDIVISION, TIME_SUBDIVISION, timesOf } from './elements'
import type { Annotation, Eaf, Tier, TimeSlot } from './elements'
import { NEW_NAMES } from './names'

type Slots = NonNullable<Annotation['slots']>

export class Editor {
  /** The annotations of the file that have another value. */
  readonly reworded = new Set<Annotation>()
  /** Those that have other times, or follow another one. */
  readonly moved = new Set<Annotation>()
  readonly removed = new Set<Annotation>()
  readonly added = new Set<Annotation>()
  readonly newSlots: TimeSlot[] = []
  /** The number in the id of the latest annotation. */
  lastId: number
  private readonly ids: Set<string>
  private lastSlot: number

  constructor(
    readonly eaf: Eaf,
    readonly text: string,
  ) {
    const { tiers, orphans, slots, lastId } = eaf
    const annotations = [...tiers.flatMap((tier) => tier.annotations), ...orphans]
    const stated = lastId ? text.slice(lastId.opened, text.lastIndexOf('<', lastId.end - 1)) : ''
    this.ids = new Set([...annotations, ...slots].map(({ id }) => id))
    this.lastId = annotations.reduce(
      (most, { id }) => Math.max(most, numberIn(id)),
      numberIn(stated),
    )
    this.lastSlot = slots.reduce((most, { id }) => Math.max(most, numberIn(id)), 0)
  }

  /** Its linguistic type is a new one, or else one of that name that sets no other rules. */
  addTier(kind: TierKind, wanted: string, parent: Tier, constraint: string): Tier {
    const { tiers, sections } = this.eaf
    const name = freeName(wanted, (own) => tiers.some((tier) => tier.name === own))
    const isOther = (own: string): boolean =>
      tiers.some((tier) => tier.type === own && tier.constraint !== constraint) ||
      sections.some(
        ({ attributes: { LINGUISTIC_TYPE_ID, CONSTRAINTS, CONTROLLED_VOCABULARY_REF } }) =>
          LINGUISTIC_TYPE_ID === own && (CONSTRAINTS !== constraint || CONTROLLED_VOCABULARY_REF),
      )
    const type = freeName(NEW_NAMES[kind][0], isOther)
    const attributes = {
      LINGUISTIC_TYPE_REF: type,
      PARENT_REF: parent.attributes.TIER_ID,
      PARTICIPANT: parent.attributes.PARTICIPANT || undefined,
      TIER_ID: name,
    }
    const empty = { dependents: [], annotations: [], children: new Map() }
    const tier = { name, type, constraint, parent, attributes, ...empty }
    parent.dependents.push(tier)
    tiers.push(tier)
    return tier
  }

  /** Gives an annotation one value on its own tier, or on a tier that depends on it. */
  setValue(annotation: Annotation, tier: Tier, value: string): void {
    if (tier === annotation.tier) return this.reword(annotation, value)
    const holder = this.holderOf(annotation, tier, value !== '')
    const [first] = (holder && tier.children.get(holder)) ?? []
    // An emptied annotation stays, since others may depend on it.
    if (holder && (value || first)) this.reword(this.divide(annotation, tier, [first])[0], value)
  }

  /** Leaves just these parts of an annotation on a dependent tier, with a new and empty one for each gap. */
  divide(
    annotation: Annotation,
    tier: Tier,
    staying: readonly (Annotation | undefined)[],
  ): Annotation[] {
    const parent = this.holderOf(annotation, tier, staying.length > 0)
    if (!parent) return []
    const before = tier.children.get(parent) ?? []
    const isSame =
      staying.length === before.length && staying.every((one, at) => one === before[at])
    if (isSame) return before
    const parts = staying.map((one) => one ?? this.create(parent, tier))
    const kept = new Set(parts)
    for (const one of before) if (!kept.has(one)) this.discard(one)
    tier.children.set(parent, parts)
    if (tier.constraint === TIME_SUBDIVISION && parent.slots) this.fillTime(parent.slots, parts)
    else if (tier.constraint === INCLUDED_IN && parent.slots) this.shareTime(parent, parts)
    else if (tier.constraint === SUBDIVISION)
      parts.forEach((one, at) => {
        const previous = parts[at - 1]?.id
        if (one.previous !== previous) this.moved.add(Object.assign(one, { previous }))
      })
    return parts
  }

  /** With all that depends on them. */
  remove(annotations: readonly Annotation[]): void {
    const gone = new Set(annotations)
    for (const one of annotations) {
      const { parent, tier } = one
      if (this.removed.has(one)) continue
      const others = parent && tier.children.get(parent)?.filter((other) => !gone.has(other))
      if (parent && others) this.divide(parent, tier, others)
      else this.discard(one)
    }
  }

  private reword(annotation: Annotation, value: string): void {
    if (annotation.value !== value) this.reworded.add(Object.assign(annotation, { value }))
  }

  /** The annotation on a tier's parent that stands for one further up. */
  private holderOf(
    annotation: Annotation,
    { parent }: Tier,
    isNeeded: boolean,
  ): Annotation | undefined {
    if (!parent || parent === annotation.tier) return parent && annotation
    const above = this.holderOf(annotation, parent, isNeeded)
    const own = above && parent.children.get(above)?.[0]
    return own ?? (isNeeded ? this.divide(annotation, parent, [undefined])[0] : undefined)
  }

  private create(parent: Annotation, tier: Tier): Annotation {
    while (this.ids.has(`a${++this.lastId}`));
    const annotation = { id: `a${this.lastId}`, tier, parent, line: parent.line, value: '' }
    this.added.add(annotation)
    return annotation
  }

  private discard(annotation: Annotation): void {
    if (!this.added.delete(annotation)) this.removed.add(annotation)
    for (const tier of annotation.tier.dependents) {
      for (const one of tier.children.get(annotation) ?? []) this.discard(one)
      tier.children.delete(annotation)
    }
  }

  /** A time subdivision has no gaps. Its parts keep their boundaries, and a new boundary is unaligned. */
  private fillTime([first, last]: Slots, parts: readonly Annotation[]): void {
    let start = first
    parts.forEach((part, at) => {
      const own = [part.slots?.[1], parts[at + 1]?.slots?.[0]]
      const isInner = (slot?: TimeSlot): boolean => ![undefined, first, start, last].includes(slot)
      const end = at === parts.length - 1 ? last : (own.find(isInner) ?? this.slotAfter(start))
      this.retime(part, [start, end])
      start = end
    })
  }

  /** Parts that are included in their parent need times, so with any new one they share its time evenly. */
  private shareTime(parent: Annotation, parts: readonly Annotation[]): void {
    if (parts.every(({ slots }) => slots)) return
    const [start, end] = timesOf(parent)
    const slotAt = (at: number): TimeSlot =>
      this.alignedSlot(Math.round(start + ((end - start) * at) / parts.length))
    parts.forEach((part, at) => this.retime(part, [slotAt(at), slotAt(at + 1)]))
  }

  /** The parts of an annotation follow where they share its boundaries. Others would fall outside it. */
  private retime(annotation: Annotation, slots: Slots): void {
    const before = annotation.slots
    if (before?.[0] === slots[0] && before[1] === slots[1]) return
    this.moved.add(Object.assign(annotation, { slots }))
    const [start, end] = timesOf(annotation)
    for (const tier of annotation.tier.dependents) {
      const parts = tier.children.get(annotation) ?? []
      const isInside = (one: Annotation): boolean =>
        timesOf(one)[0] >= start && timesOf(one)[1] <= end
      if (!parts.every(isInside)) this.divide(annotation, tier, [])
      else if (tier.constraint === TIME_SUBDIVISION) this.fillTime(slots, parts)
    }
  }

  private slotAfter({ time, end }: TimeSlot): TimeSlot {
    return this.addSlot({ time, end, isAligned: false })
  }

  private alignedSlot(time: number): TimeSlot {
    const { slots } = this.eaf
    let [low, high] = [0, slots.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((slots[middle].time ?? 0) <= time) low = middle + 1
      else high = middle
    }
    return this.addSlot({ time, end: slots[Math.max(0, low - 1)]?.end ?? 0, isAligned: true })
  }

  private addSlot(place: Omit<TimeSlot, 'id'>): TimeSlot {
    while (this.ids.has(`ts${++this.lastSlot}`));
    const slot = { ...place, id: `ts${this.lastSlot}` }
    this.newSlots.push(slot)
    return slot
  }
}

/** ELAN counts its annotations in 32 bits. */
function numberIn(id: string): number {
  return Number(/^\s*[a-z]*(\d{1,9})\s*$/.exec(id)?.[1] ?? 0)
}

function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted
  for (let number = 2; isTaken(name); number++) name = `${wanted}-${number}`
  return name
}
