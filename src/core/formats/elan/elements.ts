// The parts of an ELAN file, as far as they are read.
import type { Span } from '../xml-edits'

export type Attributes = Readonly<Record<string, string | undefined>>

export interface Element extends Span {
  readonly name: string
  readonly attributes: Attributes
  readonly line: number
  /** Where its opening tag ends. */
  readonly opened: number
  /** Where its last child ends, or else its opening tag. */
  filledTo: number
  end: number
}

export interface TimeSlot {
  readonly id: string
  /** In milliseconds. An unaligned slot gets one between those of its neighbours. */
  time?: number
  readonly isAligned: boolean
  /** Where it ends in the file's text, or for a new one where it is to stand. */
  readonly end: number
}

export interface Annotation {
  readonly id: string
  readonly tier: Tier
  readonly line: number
  value: string
  /** The annotation on the parent tier that it belongs to. */
  parent?: Annotation
  /** The id of the one before it, in a symbolic subdivision. */
  previous?: string
  /** Its start and end, on a tier that has times. */
  slots?: readonly [TimeSlot, TimeSlot]
  /** Where it stands in the file's text, unless it is new. */
  readonly span?: Span
}

export interface Tier {
  readonly name: string
  readonly attributes: Attributes
  /** The name of its linguistic type. */
  readonly type: string
  /** Such as `Symbolic_Subdivision`. An independent tier has none. */
  constraint?: string
  /** The name of its controlled vocabulary. */
  vocabulary?: string
  parent?: Tier
  readonly dependents: Tier[]
  /** In order of time, or else of the annotations that they belong to. */
  annotations: Annotation[]
  /** Its annotations, by the one that they belong to. */
  readonly children: Map<Annotation, Annotation[]>
  /** A new tier has none. */
  element?: Element
}

export interface Eaf {
  readonly tiers: Tier[]
  readonly slots: TimeSlot[]
  /** The children of the root, such as the header and the linguistic types. */
  readonly sections: readonly Element[]
  /** For each controlled vocabulary, the id of each entry. Older files have none. */
  readonly vocabularies: ReadonlyMap<string, ReadonlyMap<string, string | undefined>>
  /** The property `lastUsedAnnotationId`. */
  readonly lastId?: Element
  /** The links between annotations. */
  readonly links: readonly Element[]
  /** The annotations that belong to none on their parent tier. */
  readonly orphans: readonly Annotation[]
}

export const ASSOCIATION = 'Symbolic_Association'
export const SUBDIVISION = 'Symbolic_Subdivision'
export const TIME_SUBDIVISION = 'Time_Subdivision'
export const INCLUDED_IN = 'Included_In'

/** The tier whose annotations this one has a value for: itself, unless it is an association. */
export function unitOf(tier: Tier): Tier {
  return tier.constraint === ASSOCIATION && tier.parent ? unitOf(tier.parent) : tier
}

/** The tiers with at most one value for each annotation of this one, which is the first of them. */
export function associatesOf(tier: Tier): Tier[] {
  const associated = tier.dependents.filter(({ constraint }) => constraint === ASSOCIATION)
  return [tier, ...associated.flatMap(associatesOf)]
}

/** The tiers that cut up its annotations. */
export function subdivisionsOf(unit: Tier): Tier[] {
  return associatesOf(unit)
    .flatMap(({ dependents }) => dependents)
    .filter(({ constraint }) => constraint !== ASSOCIATION)
}

/** Whether a tier is another, or depends on it at any remove. */
export function isWithin(tier: Tier | undefined, other: Tier): boolean {
  return tier !== undefined && (tier === other || isWithin(tier.parent, other))
}

/** What a tier has for an annotation of itself, or of a tier that it depends on. */
export function annotationsFor(annotation: Annotation, tier?: Tier): Annotation[] {
  if (!tier) return []
  if (tier === annotation.tier) return [annotation]
  return annotationsFor(annotation, tier.parent).flatMap((one) => tier.children.get(one) ?? [])
}

/** The values that a tier has for an annotation, as one. */
export function valueFor(annotation: Annotation, tier?: Tier, between = ' '): string {
  const values = annotationsFor(annotation, tier).map(({ value }) => value)
  return values.filter(Boolean).join(between)
}

/** When it starts and ends. A symbolic annotation has the times of its parent. */
export function timesOf({ slots, parent }: Annotation): [start: number, end: number] {
  if (slots) return [slots[0].time ?? 0, slots[1].time ?? 0]
  return parent ? timesOf(parent) : [0, 0]
}
