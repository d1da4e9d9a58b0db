import { weightedLog } from '../bits'
import { ROUNDING, UNKNOWN, type Training } from '../training'
import type { Cases } from './cases'
import { splitInformation, type Offer } from './gains'
import { OTHERS, type Node } from './node'

/** Symbols that share a branch, with the weight of each class among their cases. */
interface Block {
  readonly keys: number[]
  readonly counts: Map<number, number>
  weight: number
}

/** Merging takes the cube of the blocks, so beyond this many the rarest are pooled by their class. */
const MOST_BLOCKS = 100
/** A merger must raise the gain ratio by this much. */
const LEAST_RISE = 1e-5

/** Merges symbols into groups, a pair at a time, while the gain ratio rises (Quinlan 1993, chapter 7). */
export function offerGroups(
  training: Training,
  cases: Cases,
  { weight }: Node,
  feature: number,
  minimum: number,
): Offer | undefined {
  const blocks = pooled(blocksOf(training, cases, feature))
  if (blocks.length < 2) return undefined
  const all = blocks.reduce(absorb, emptyBlock())
  const logs = sum(blocks.map((block) => weightedLog(block.weight)))
  let gain = (impurity(all) - sum(blocks.map(impurity))) / weight
  let information = splitInformation(weight, all.weight, logs)
  const isSound = (block: Block): boolean => block.weight >= minimum - ROUNDING

  const halfGain = gain / 2
  const losses = blocks.map((block, at) => blocks.slice(0, at).map((other) => loss(block, other)))
  while (blocks.length > 2) {
    // With under three sound blocks the heaviest stays apart, so that the others can make a second.
    const sound = blocks.filter(isSound).length
    const apart = sound < 3 ? blocks.reduce((a, b) => (b.weight > a.weight ? b : a)) : undefined
    let best = { into: 0, from: 0, gain: -Infinity, information: 1 }
    for (let from = 1; from < blocks.length; from++) {
      for (let into = 0; into < from; into++) {
        if (blocks[from] === apart || blocks[into] === apart) continue
        const newGain = gain - losses[from][into].gain / weight
        const newInformation = information - losses[from][into].information / weight
        const keepsHalf = Number(newGain >= halfGain) - Number(best.gain >= halfGain)
        const rise = newGain / newInformation - best.gain / best.information
        if (keepsHalf > 0 || (keepsHalf === 0 && rise > ROUNDING))
          best = { into, from, gain: newGain, information: newInformation }
      }
    }
    if (sound >= 2 && best.gain / best.information < gain / information + LEAST_RISE) break
    mergePair(blocks, losses, best.into, best.from)
    gain = best.gain
    information = best.information
  }

  if (blocks.filter(isSound).length < 2 || gain < ROUNDING) return undefined
  const groupOf = Object.fromEntries(
    blocks.flatMap(({ keys }, at) => keys.map((key) => [key, OTHERS + 1 + at])),
  )
  return { test: { feature, groupOf }, gain, splitInformation: information }
}

function blocksOf(
  { keys, labels }: Training,
  { rows, weights, start, end }: Cases,
  feature: number,
): Block[] {
  const blocks = new Map<number, Block>()
  for (let at = start; at < end; at++) {
    const key = keys[feature][rows[at]]
    if (key === UNKNOWN) continue
    let block = blocks.get(key)
    if (!block) blocks.set(key, (block = { ...emptyBlock(), keys: [key] }))
    add(block, labels[rows[at]], weights[at])
  }
  return [...blocks.values()].sort((a, b) => a.keys[0] - b.keys[0])
}

/** Joins the symbols that have just one class, and any too rare to keep apart, by their main class. */
function pooled(blocks: readonly Block[]): Block[] {
  const mixed = blocks.filter(({ counts }) => counts.size > 1).sort((a, b) => b.weight - a.weight)
  const apart = new Set(mixed.slice(0, MOST_BLOCKS))
  const pools = new Map<number, Block>()
  return blocks.filter((block) => {
    if (apart.has(block)) return true
    const [label] = [...block.counts].reduce((a, b) => (b[1] > a[1] ? b : a))
    const pool = pools.get(label)
    if (pool) absorb(pool, block)
    else pools.set(label, block)
    return !pool
  })
}

/** What merging two blocks takes from the gain and the split information, times the node's weight. */
interface Loss {
  readonly gain: number
  readonly information: number
}

function loss(first: Block, second: Block): Loss {
  const joining = (a: number, b: number): number =>
    weightedLog(a + b) - weightedLog(a) - weightedLog(b)
  const information = joining(first.weight, second.weight)
  let gain = information
  for (const [label, count] of first.counts) gain -= joining(count, second.counts.get(label) ?? 0)
  return { gain, information }
}

/** @param losses For each block, the loss with each earlier one. */
function mergePair(blocks: Block[], losses: Loss[][], into: number, from: number): void {
  absorb(blocks[into], blocks[from])
  blocks.splice(from, 1)
  losses.splice(from, 1)
  for (const row of losses) row.splice(from, 1)
  blocks.forEach((block, at) => {
    if (at !== into) losses[Math.max(at, into)][Math.min(at, into)] = loss(block, blocks[into])
  })
}

function impurity({ weight, counts }: Block): number {
  return weightedLog(weight) - sum(Array.from(counts.values(), weightedLog))
}

function emptyBlock(): Block {
  return { keys: [], counts: new Map(), weight: 0 }
}

function absorb(block: Block, other: Block): Block {
  for (const key of other.keys) block.keys.push(key)
  for (const [label, count] of other.counts) add(block, label, count)
  return block
}

function add(block: Block, label: number, weight: number): void {
  block.counts.set(label, (block.counts.get(label) ?? 0) + weight)
  block.weight += weight
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
