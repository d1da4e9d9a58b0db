// Grows the tree of IGTREE as a list of numbers. A node is its value, its majority class, its
// numbers of children and of classes, each class with its count, and then its children.
import { countUp, Ints, List, listOf, make } from './heap.as'
import { Splitter } from './splitter.as'
import { Tally } from './tally.as'

@unmanaged
class Grower {
  columns: List<Ints>
  depth: i32
  classes: Ints
  frequencies: Ints
  prunes: bool
  splitter: Splitter
  tally: Tally
  nodes: Ints
  length: i32
  capacity: i32
}

/** Gives the list, which starts with its own length. */
export function growTree(
  columns: List<Ints>,
  depth: i32,
  valueCount: i32,
  classes: Ints,
  rows: i32,
  frequencies: Ints,
  classCount: i32,
  prunes: bool,
): Ints {
  const grower = make<Grower>()
  grower.columns = columns
  grower.depth = depth
  grower.classes = classes
  grower.frequencies = frequencies
  grower.prunes = prunes
  grower.tally = Tally.make(classCount)
  grower.splitter = Splitter.make(valueCount)
  grower.splitter.take(listOf<i32>(rows), rows)
  countUp(grower.splitter.rows, rows)
  grower.length = 1
  addNode(grower, -1, 0, rows, 0, -1)
  grower.nodes[0] = grower.length
  return grower.nodes
}

/** Adds nothing if the node would change no answer of its parent. It says whether it added one. */
function addNode(
  grower: Grower,
  value: i32,
  start: i32,
  end: i32,
  level: i32,
  parentLabel: i32,
): bool {
  const splitter = grower.splitter
  const rows = splitter.rows
  const tally = grower.tally
  tally.clear()
  for (let at = start; at < end; at++) tally.add(grower.classes[rows[at]], 1)
  const label = tally.size === 1 ? tally.labels[0] : tally.winner(grower.frequencies)
  const place = grower.length
  const node = extend(grower, 4 + 2 * tally.size)
  node[0] = value
  node[1] = label
  node[3] = tally.size
  for (let at = 0; at < tally.size; at++) {
    node[4 + 2 * at] = tally.labels[at]
    node[5 + 2 * at] = i32(tally.votes[tally.labels[at]])
  }

  let children = 0
  if (tally.size > 1 && level < grower.depth) {
    const column = grower.columns[level]
    for (let at = start; at < end; at++) splitter.keys[at] = column[rows[at]]
    const groups = splitter.split(start, end)
    // A group's end is kept as the key of its first row, which no earlier group's split touches.
    for (let group = 0, first = start; group < groups; first = splitter.ends[group++])
      splitter.keys[first] = splitter.ends[group]
    for (let first = start; first < end;) {
      const last = splitter.keys[first]
      children += i32(addNode(grower, column[rows[first]], first, last, level + 1, label))
      first = last
    }
  }
  grower.nodes[place + 2] = children
  const isKept = !grower.prunes || level === 0 || label !== parentLabel || children > 0
  if (!isKept) grower.length = place
  return isKept
}

function extend(grower: Grower, by: i32): Ints {
  if (grower.length + by > grower.capacity) {
    grower.capacity = 2 * (grower.length + by) + 1024
    const larger = listOf<i32>(grower.capacity)
    const bytes = usize(grower.length) << 2
    memory.copy(changetype<usize>(larger), changetype<usize>(grower.nodes), bytes)
    grower.nodes = larger
  }
  grower.length += by
  return grower.nodes.from(grower.length - by)
}
