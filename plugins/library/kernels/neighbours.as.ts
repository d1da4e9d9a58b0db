// The library's one kernel. `../functions.ts` declares what it exports.

export { allocate, countUp, empty, fit, makeRoom } from './heap.as'
export { entropy, mergeKinds, setTerms, tabulate } from './class-table.as'
export { makeLookup, matchesOf, merge, recode, spread } from './exemplars.as'
export { sortByNumber } from './splitter.as'
export { makeAmount, makeNumeric } from './numbers.as'
export { makeDivergence } from './divergence.as'
export { makeEditDistance } from './edit-distance.as'
export { aimMetric, difference, makeHosted, makeOverlap } from './metric.as'
export { aimSpace, distanceTo, makeSpace, scan } from './space.as'
export {
  add,
  boundFor,
  boundOf,
  chooseStandIns,
  findAmbiguous,
  hostSinks,
  makeMembers,
  makePool,
  makeNeighbourhoods,
  offer,
  reusePool,
  standInsOf,
} from './neighbourhood.as'
export { makePartition, packExemplars, searchPartition } from './partition.as'
export { makeIntervalAxis, makeSharedAxis, makeValueAxis } from './axis.as'
export { growTrie, makeTrie, searchTrie, sortQueries } from './trie.as'
export { findRings, makePoll, siftMatches, siftNeighbourhoods, vote } from './poll.as'
export { growTree } from './igtree.as'
