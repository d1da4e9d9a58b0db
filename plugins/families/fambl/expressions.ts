import type { Arbiter, Claim } from '../classify'
import type { Instances } from '../instances'
import type { Model } from '../model'
import { placeOf, ranges, type Box } from '../space/sides'

/** How often each value of a side occurs. `null` stands for a side that all members match alike. */
type Occurrences = readonly (readonly number[] | null)[]

export interface Expression {
  readonly box: Box
  /** The number of instances, duplicates included. */
  readonly members: number
  readonly occurrences: Occurrences | null
}

export interface FamilySet extends Model {
  readonly members: Float64Array
  /** For each family, or `null` if it has one instance type. */
  readonly occurrences: readonly (Occurrences | null)[]
  /** The number of families of each class. */
  readonly familyCounts: Int32Array
}

/** Merges instance types into a family expression, and counts their values (Figure 4). */
export function merge(types: readonly number[], { space, points, counts }: Instances): Expression {
  const members = types.reduce((sum, type) => sum + counts[type], 0)
  const seed = points[types[0]]
  if (types.length === 1) return { box: seed, members, occurrences: null }

  const parts = space.dimensions.map(({ shape }, at) => {
    if (shape === ranges)
      return { side: types.reduce((side, type) => shape.join(side, points[type][at]), seed[at]) }
    if (types.every((type) => points[type][at] === seed[at])) return { side: seed[at] }
    const countOf = new Map<number, number>()
    for (const type of types) {
      for (const value of points[type][at] ?? [])
        countOf.set(value, (countOf.get(value) ?? 0) + counts[type])
    }
    const side = [...countOf.keys()].sort((a, b) => a - b)
    return { side, counts: side.map((value) => countOf.get(value) ?? 0) }
  })
  return {
    box: parts.map(({ side }) => side),
    members,
    occurrences: parts.map((part) => part.counts ?? null),
  }
}

/** A family's merit is the summed count of the values that the item matches. */
export const byOccurrences: Arbiter<FamilySet> = (model, places, point, space) => {
  const { boxes, members, occurrences } = model
  const claims = places.map((place) => {
    let merit = 0
    boxes[place].forEach((side, at) => {
      const own = point[at]
      if (!space.dimensions[at].shape.holds(side, own)) return
      const counts = occurrences[place]?.[at]
      merit += counts && side && own ? counts[placeOf(own[0], side)] : members[place]
    })
    return { place, merit }
  })
  return inOrder(claims, model)
}

/** Each family has as much merit as its class has members among them all. */
export const byVote: Arbiter<FamilySet> = (model, places) => {
  const { labels, members } = model
  const votes = new Float64Array(model.classes.length)
  for (const place of places) votes[labels[place]] += members[place]
  return inOrder(
    places.map((place) => ({ place, merit: votes[labels[place]] })),
    model,
  )
}

/** After merit comes the class with most families, the commonest in training, and the first seen. */
function inOrder(claims: Claim[], { labels, familyCounts, frequencies }: FamilySet): Claim[] {
  return claims.sort(
    (a, b) =>
      b.merit - a.merit ||
      familyCounts[labels[b.place]] - familyCounts[labels[a.place]] ||
      frequencies[labels[b.place]] - frequencies[labels[a.place]] ||
      labels[a.place] - labels[b.place] ||
      a.place - b.place,
  )
}
