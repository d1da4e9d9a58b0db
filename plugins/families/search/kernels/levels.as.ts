// How a search branches on each feature of its query: a branch for each cost, cheapest first, with
// the bitsets of the cells that have it. Costs are counted from the cheapest.

/** Cells further off than this many branches share the last, since splitting them seldom pays. */
const MOST_BRANCHES: usize = 6
/** An outlook has a head, and then for each cell its gap and its address. */
const OUTLOOK_ITEM: usize = 16
/** Marks a cell that holds the first link of a list, and not a bitset. */
export const LISTED: usize = 1

export const LEVEL: usize = 128
/** `levels` has a record for each term of the query. The others are filled by `plan`. */
export let levels: usize, bitsets: usize, lists: usize
let bitsetsEnd: usize, listsEnd: usize

/** Where the bitsets of a branch are listed in `bitsets`. They end where the next branch starts. */
export function startOf(level: usize, branch: usize): usize {
  return load<usize>(level + 4 * branch)
}

export function branchesOf(level: usize): usize {
  return load<usize>(level, 28)
}

export function costOf(level: usize, branch: usize): f64 {
  return load<f64>(level + 8 * branch, 32)
}

/** The least cost for the boxes that are in no branch. */
export function restOf(level: usize): f64 {
  return load<f64>(level, 80)
}

/** The very gap to the boxes that are in none of the cells, or −1 if the cells do not tell it. */
export function outerGapOf(level: usize): f64 {
  return load<f64>(level, 88)
}

export function startPlans(): void {
  bitsetsEnd = bitsets
  listsEnd = lists
}

/** `lists` has the first link of each cell that has no bitset, and so no branch, up to here. */
export function endOfLists(): usize {
  return listsEnd
}

export function leaveUnplanned(level: usize): void {
  store<usize>(level, 0, 28)
  store<f64>(level, -1, 88)
}

/** Sets the branches up, and gives the cost of the cheapest. */
export function plan(level: usize, outlook: usize, factor: f64): f64 {
  const rest = load<f64>(outlook)
  const end = outlook + OUTLOOK_ITEM * (1 + load<usize>(outlook, 8))
  let branches: usize = 0
  let least = 0.0
  let dearest = -1.0
  let item = outlook + OUTLOOK_ITEM
  for (; item < end && branches < MOST_BRANCHES; item += OUTLOOK_ITEM) {
    const members = load<usize>(load<usize>(item, 8))
    if (members === 0) continue
    if (members & LISTED) {
      store<usize>(listsEnd, members - LISTED)
      listsEnd += 4
      continue
    }
    const cost = factor * load<f64>(item)
    if (branches === 0) least = cost
    if (branches === 0 || cost > dearest) {
      store<usize>(level + 4 * branches, bitsetsEnd)
      store<f64>(level + 8 * branches++, cost - least, 32)
      dearest = cost
    }
    store<usize>(bitsetsEnd, members)
    bitsetsEnd += 4
  }
  store<usize>(level + 4 * branches, bitsetsEnd)
  store<usize>(level, branches, 28)
  store<f64>(level, factor * (item < end ? load<f64>(item) : rest) - least, 80)
  store<f64>(level, load<u32>(outlook, 12) ? rest : -1, 88)
  if (branches > 0) return least
  return rest < Infinity ? factor * rest : 0
}
