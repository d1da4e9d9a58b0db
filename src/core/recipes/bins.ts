import { MISSING, type Column } from '../../sdk'
import { mapValues } from '../data/column'

/** Cut points that give up to `bins` bins of about equal size. A cut belongs to the bin below it. */
export function equalSizeCuts(column: Column, bins: number): number[] {
  const sorted = sortedNumbers(column)
  const cuts = Array.from(
    { length: bins - 1 },
    (_, at) => sorted[Math.ceil(((at + 1) * sorted.length) / bins) - 1],
  )
  const highest = sorted[sorted.length - 1]
  const belowHighest = sorted.findLast((number) => number < highest)
  if (belowHighest === undefined) return []
  return [...new Set(cuts.map((cut) => Math.min(cut, belowHighest)))]
}

export function equalWidthCuts(column: Column, bins: number): number[] {
  const sorted = sortedNumbers(column)
  const width = (sorted[sorted.length - 1] - sorted[0]) / bins
  if (!(width > 0)) return []
  const cuts = Array.from({ length: bins - 1 }, (_, at) => sorted[0] + (at + 1) * width)
  return [...new Set(cuts.map((cut) => Number(cut.toPrecision(12))))]
}

/** `≤2`, `>2&≤5`, `>5`: without spaces or commas, so that every format can hold them. */
export function binNames(cuts: readonly number[]): string[] {
  if (cuts.length === 0) return ['any']
  const upTo = cuts.map((cut, at) => (at === 0 ? `≤${cut}` : `>${cuts[at - 1]}&≤${cut}`))
  return [...upTo, `>${cuts[cuts.length - 1]}`]
}

/** The column with each number replaced by its bin. A cell that is no number stays as it is. */
export function binned(column: Column, cuts: readonly number[]): Column {
  const names = binNames(cuts)
  const numberOf = new Map(column.values.map((value, code) => [value, column.numbers[code]]))
  const binOf = (value: string): string => {
    const number = numberOf.get(value) ?? NaN
    if (value === MISSING || Number.isNaN(number)) return value
    return names[cuts.filter((cut) => number > cut).length]
  }
  return { ...mapValues(column, binOf), declared: names }
}

function sortedNumbers({ codes, numbers }: Column): Float64Array {
  return Float64Array.from(codes, (code) => numbers[code])
    .filter(Number.isFinite)
    .sort()
}
