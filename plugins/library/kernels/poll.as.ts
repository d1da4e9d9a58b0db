// The vote of one query's exact matches and nearest rings.
import { fetchMatches, Lookup, matchesOf } from './exemplars.as'
import { after, Floats, Ints, List, make } from './heap.as'
import { voteAt } from './host.as'
import { ClassCount, Members, Neighbourhood } from './neighbourhood.as'
import { sort } from './splitter.as'
import { EPSILON, Tally } from './tally.as'

/** What stands in place of a class. `../../memory-based/poll.ts` has the second too. */
const UNMATCHED = -1
const DIVIDED = -2

@unmanaged
class Poll {
  members: Members
  /** If they exist, the vote of each exemplar while exact matches vote alone. */
  exemplarWeights: Floats
  frequencies: Ints
  /** Query n is an instance of exemplar n, and is left out of training. */
  heldOut: bool
  tally: Tally
  /**
   * After a divided vote: the winner, the number of classes, the number of leaders and the vote of
   * the first ring. Then for each class in order, the class, its share, and 1 if it is a leader.
   */
  result: Floats
}

export function makePoll(
  members: Members,
  exemplarWeights: Floats,
  frequencies: Ints,
  classCount: i32,
  heldOut: bool,
  result: Floats,
): Poll {
  const poll = make<Poll>()
  poll.members = members
  poll.exemplarWeights = exemplarWeights
  poll.frequencies = frequencies
  poll.heldOut = heldOut
  poll.tally = Tally.make(classCount)
  poll.result = result
  return poll
}

/** Writes the distances of the k nearest rings, and gives how many there are. */
export function findRings(neighbourhood: Neighbourhood, k: i32, distances: Floats): i32 {
  let rings = 0
  let start = -Infinity
  for (let shell = neighbourhood.nearest; shell && rings < k; shell = after(shell)) {
    if (shell.distance - start < EPSILON) continue
    start = shell.distance
    distances[rings] = start
    rings++
  }
  return rings
}

/**
 * Writes for each query the one class of all its exact matches, or says that they are divided or
 * lacking. It lists the last kind in `unmatched`, and gives their number.
 */
export function siftMatches(
  poll: Poll,
  lookup: Lookup,
  queries: Ints,
  count: i32,
  labels: Ints,
  unmatched: Ints,
): i32 {
  const tally = poll.tally
  let found = 0
  fetchMatches(lookup, queries, count, labels)
  for (let at = 0; at < count; at++) {
    tally.clear()
    addMatches(poll, queries[at], lookup, 1, true)
    labels[at] = tally.size === 1 ? tally.labels[0] : tally.size === 0 ? UNMATCHED : DIVIDED
    unmatched[found] = queries[at]
    found += i32(tally.size === 0)
  }
  return found
}

/** Writes for each neighbourhood the one class of all its instances, or says that it has not just one. */
export function siftNeighbourhoods(
  neighbourhoods: List<Neighbourhood>,
  count: i32,
  labels: Ints,
): void {
  for (let at = 0; at < count; at++) labels[at] = soleClassOf(neighbourhoods[at])
}

function soleClassOf(neighbourhood: Neighbourhood): i32 {
  let label = DIVIDED
  for (let shell = neighbourhood.nearest; shell; shell = after(shell)) {
    const entry = changetype<ClassCount>(shell.classes)
    if (entry.next || (label !== DIVIDED && label !== entry.label)) return DIVIDED
    label = entry.label
  }
  return label
}

/**
 * Gives the class if only one has votes.
 * @param lookup With it the exact matches vote: alone, or in place of the first ring.
 * @param distances Room for those of the rings, unless all votes are equal.
 */
export function vote(
  poll: Poll,
  query: i32,
  lookup: Lookup | null,
  neighbourhood: Neighbourhood | null,
  k: i32,
  distances: Floats,
): i32 {
  const tally = poll.tally
  tally.clear()
  let firstVote = 1.0
  let furthest = NaN
  if (neighbourhood && distances.exists) {
    const rings = findRings(neighbourhood, k, distances)
    if (rings === k) furthest = distances[k - 1]
    if (rings > 0) firstVote = voteAt(distances[0], distances[0], furthest)
  }
  if (lookup) addMatches(poll, query, lookup, firstVote, !neighbourhood)
  let start = -Infinity
  let rings = 0
  let each = firstVote
  for (let shell = neighbourhood ? neighbourhood.nearest : null; shell; shell = after(shell)) {
    if (shell.distance - start >= EPSILON) {
      if (rings++ === k) break
      start = shell.distance
      if (rings > 1 && distances.exists) each = voteAt(start, distances[0], furthest)
    }
    if (lookup && rings === 1) continue
    for (let entry = shell.classes; entry; entry = after(entry))
      tally.add(entry.label, entry.count * each)
  }
  if (tally.size === 1) return tally.labels[0]
  writeResult(poll, query, firstVote)
  return DIVIDED
}

function addMatches(poll: Poll, query: i32, lookup: Lookup, each: f64, areAlone: bool): void {
  const members = poll.members
  const isWeighted = areAlone && poll.exemplarWeights.exists
  for (let at = 0, end = matchesOf(lookup, query); at < end; at++) {
    const exemplar = lookup.matches[at]
    const count = members.counts[exemplar] - i32(poll.heldOut && exemplar === query)
    if (count <= 0) continue
    const votes = isWeighted ? poll.exemplarWeights[exemplar] : count * each
    poll.tally.add(members.labels[exemplar], votes)
  }
}

function writeResult(poll: Poll, query: i32, firstVote: f64): void {
  const tally = poll.tally
  const size = tally.size
  const top = tally.top()
  sort(tally.labels, size)
  let sum = 0.0
  for (let at = 0; at < size; at++) sum += tally.votes[tally.labels[at]]
  let leaders = 0
  for (let at = 0; at < size; at++) {
    const votes = tally.votes[tally.labels[at]]
    const entry = poll.result.from(4 + 3 * at)
    entry[0] = tally.labels[at]
    entry[1] = sum > 0 ? votes / sum : 1.0 / size
    entry[2] = i32(top - votes < EPSILON)
    leaders += i32(entry[2])
  }
  if (poll.heldOut) poll.frequencies[poll.members.labels[query]] -= 1
  poll.result[0] = tally.winner(poll.frequencies)
  if (poll.heldOut) poll.frequencies[poll.members.labels[query]] += 1
  poll.result[1] = size
  poll.result[2] = leaders
  poll.result[3] = firstVote
}
