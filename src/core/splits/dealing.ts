// Stored seeds must give the same folds in every release, so the order of each draw is fixed.
import type { Column } from '../../sdk'
import { range, textColumn } from '../data/column'
import { classesOf, type Dataset } from '../data/dataset'
import { outcomeOf } from '../outcomes'
import { shuffled, type Random } from '../random'
import { linkedGroups } from './groups'

/** Rows to deal out, in the order of the file, and their groups if they have any. */
export interface Pack {
  readonly rows: Int32Array
  readonly groups?: readonly number[][]
  readonly classes: Column
}

/** Each list is in the order of the file. */
export interface Division {
  readonly train: Int32Array
  readonly test: Int32Array
}

/** The column whose values the folds spread evenly: the class, or for numbers one that is all the same. */
export function strataOf(dataset: Dataset): Column {
  const classes = classesOf(dataset)
  if (outcomeOf(dataset).isStratified) return classes
  return { ...textColumn(classes.name, ['all']), codes: new Int32Array(dataset.rows) }
}

export function packOf(classes: Column, rows: Int32Array, groups?: readonly number[][]): Pack {
  return { classes, groups, rows: groups ? Int32Array.from(groups.flat()).sort() : rows }
}

/** How many things can be dealt. */
export function unitsIn({ rows, groups }: Pack): number {
  return (groups ?? rows).length
}

/** Divisions whose test parts hold each row once. */
export function dealFolds(pack: Pack, count: number, random: Random): Division[] {
  const { rows, groups, classes } = pack
  const foldOf = new Int32Array(classes.codes.length)
  if (groups) dealGroups(mixed(groups, classes, random), count, foldOf)
  else dealRows(byClass(pack, random), count, foldOf)
  return Array.from({ length: count }, (_, fold) => divide(rows, foldOf, fold))
}

/** Tests as near a share of the rows as whole groups allow, and leaves neither side empty. */
export function dealShare(pack: Pack, share: number, random: Random): Division {
  const { rows, groups, classes } = pack
  const wanted = Math.min(Math.max(1, Math.round(share * rows.length)), rows.length - 1)
  const isTested = new Int32Array(classes.codes.length)
  if (groups) {
    for (const row of groupsNear(groups, wanted, random).flat()) isTested[row] = 1
  } else {
    const ordered = byClass(pack, random)
    for (let at = 0; at < wanted; at++) {
      isTested[ordered[Math.floor(((at + 0.5) * rows.length) / wanted)]] = 1
    }
  }
  return divide(rows, isTested, 1)
}

/** The pack of some of a pack's rows, which part none of its groups. */
export function packWithin(pack: Pack, rows: Int32Array): Pack {
  const members = new Set(pack.groups && rows)
  return { ...pack, rows, groups: pack.groups?.filter(([first]) => members.has(first)) }
}

/** Tests the rows of one fold, and trains on the rest. */
export function divide(rows: Int32Array, foldOf: Int32Array, fold: number): Division {
  // The tested rows fill it from its end.
  const both = new Int32Array(rows.length)
  let [trained, tested] = [0, rows.length]
  for (let at = 0; at < rows.length; at++) {
    if (foldOf[rows[at]] === fold) both[--tested] = rows[at]
    else both[trained++] = rows[at]
  }
  return { train: both.subarray(0, trained), test: both.slice(trained).reverse() }
}

/** In random order, but one class after another, so that dealing them like cards stratifies. */
function byClass({ rows, classes }: Pack, random: Random): Int32Array {
  const { codes, values } = classes
  const [order, sorted] = [shuffled(rows, random), new Int32Array(rows.length)]
  // For each class, where its next row goes.
  const places = new Int32Array(values.length + 1)
  for (let at = 0; at < rows.length; at++) places[codes[rows[at]] + 1]++
  for (let code = 0; code < values.length; code++) places[code + 1] += places[code]
  for (let at = 0; at < order.length; at++) sorted[places[codes[order[at]]]++] = order[at]
  return sorted
}

function dealRows(rows: Int32Array, folds: number, foldOf: Int32Array): void {
  for (let dealt = 0; dealt < rows.length; dealt++) foldOf[rows[dealt]] = dealt % folds
}

/** In random order, but a class at a time (a group's first row's), which stratifies small groups. */
function mixed(groups: readonly number[][], { codes }: Column, random: Random): number[][] {
  const ofClass = new Map<number, number[][]>()
  for (const group of shuffled(range(0, groups.length), random)) {
    const code = codes[groups[group][0]]
    if (!ofClass.get(code)?.push(groups[group])) ofClass.set(code, [groups[group]])
  }
  return [...ofClass.values()].flat()
}

/** Gives each group, largest first, to the smallest fold so far. */
function dealGroups(groups: number[][], folds: number, foldOf: Int32Array): void {
  const sizes = new Array<number>(folds).fill(0)
  for (const members of groups.sort((a, b) => b.length - a.length)) {
    const smallest = sizes.indexOf(Math.min(...sizes))
    sizes[smallest] += members.length
    for (const row of members) foldOf[row] = smallest
  }
}

/** Takes groups in random order, each if it brings their rows nearer to the number wanted. */
function groupsNear(groups: readonly number[][], wanted: number, random: Random): number[][] {
  const order = Array.from(shuffled(range(0, groups.length), random), (at) => groups[at])
  const taken: number[][] = []
  let size = 0
  for (const members of order) {
    if (taken.length === groups.length - 1 || size + members.length / 2 >= wanted) continue
    taken.push(members)
    size += members.length
  }
  return taken.length > 0 ? taken : [order.reduce((a, b) => (b.length < a.length ? b : a))]
}

/** Gives a share of some rows, in the order of the file. A larger share holds every smaller one. */
export type Sampler = (share: number) => Int32Array

/** It parts no word or sentence, and never gives nothing. */
export function samplerOf(dataset: Dataset, rows: Int32Array, random: Random): Sampler {
  const groups = linkedGroups(dataset, rows)
  const order = shuffled(groups ? range(0, groups.length) : rows, random)
  return (share) => {
    const wanted = Math.max(1, Math.round(share * rows.length))
    if (!groups) return order.slice(0, wanted).sort()
    const taken: number[] = []
    for (let at = 0; taken.length < wanted; at++)
      for (const row of groups[order[at]]) taken.push(row)
    return Int32Array.from(taken).sort()
  }
}
