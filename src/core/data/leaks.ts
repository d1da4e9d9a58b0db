// Columns that a learner must not see. docs/app.md gives each rule in words.
import { MISSING, type Column } from '../../sdk'
import { memoised } from '../memoised'
import { missingCount, takeRows, valueCounts, withoutCase } from './column'
import { sum } from './tally'
import { typeSizes, typesOf } from './types'

/** In a smaller table, a column can be all different, or match the class, by chance. */
const ENOUGH_ROWS = 10
/** Fewer words or numbers than this can all differ by chance. */
export const ENOUGH_VALUES = 30
const ID_NAME = /(^|[\s_.-])(id|ID|Id|identifier)$|^(#|(id|ID|Id)[\s_.-])|[a-z]I[dD]$/
const NUMBER_NAME = /(^|[\s_.-])(nr|no|number|index|row)$/i
/** What is counted through a file. */
const COUNTED_NAME = /^(line|token|item|record|sent(ence)?|obs(ervation)?)$/i
/** Amounts that may well be whole numbers without a gap or a tie. */
const AMOUNT_NAME = /(^|[\s_.-])(year|age|rank|f[0-4]|rt|dur(ation)?|freq(uency)?)($|[\s_.-])/i
/** Measurements that lie so close together that this many differ by one would also have ties. */
const TELLING_STEPS = 20
/** A shorter count may be of letters or years, in a table that is sorted by them. */
const SHORTEST_COUNT = 100
/** doen, Doen and DOEN. */
const SPELLINGS = 3
/** So many first rows for each slip that is allowed settle most columns of a long table. */
const ROWS_FOR_A_SLIP = 20
const TEXT_SAMPLE = 200
/** Fewer groups than this can have their own means by chance. */
const TELLING_MEANS = 6
/** A rating scale has no more points than this; a measurement has. */
export const MOST_SCALE_POINTS = 11

export function isAllDifferent({ values, codes }: Column): boolean {
  return codes.length > 1 && values.length >= 0.95 * codes.length
}

/** Measurements have no value twice either, but they can be learned from. */
export function isIdentifier(column: Column): boolean {
  const { name, values, codes, type } = column
  const isNamedSo = ID_NAME.test(name) || NUMBER_NAME.test(name)
  if (isNamedSo && isAllDifferent(column)) return true
  if (codes.length < ENOUGH_ROWS) return false
  if (type === 'text') return isAllDifferent(column) && values.every(isCode)
  if (!column.numbers.every((number) => Number.isInteger(number) || Number.isNaN(number)))
    return false
  // Even where they repeat, such numbers tell a learner only where in the file a row stands.
  const areMany = values.length >= ENOUGH_VALUES
  if (areMany && (ID_NAME.test(name) || (isNamedSo && 5 * values.length >= codes.length)))
    return true
  if (areMany && COUNTED_NAME.test(name) && (isAllDifferent(column) || neverFalls(column)))
    return true
  return !AMOUNT_NAME.test(name) && (isSerial(column) || isCounter(column))
}

/** Digits in a form mark tone or stress, one or two at a time; a code ends in a serial number. */
function isCode(value: string, _: number, all: readonly string[]): boolean {
  const stem = (text: string): string => text.replace(/\d+$/, '')
  return /\d{3}|[-_.:#]\d+$/.test(value) || (stem(value) !== value && stem(value) === stem(all[0]))
}

/** Row numbers in any order, of which a filter may have left only some. A few may be empty or wrong. */
function isSerial(column: Column): boolean {
  const rows = column.codes.length - missingCount(column)
  if (rows < ENOUGH_ROWS || column.values.length < 0.9 * rows) return false
  const sorted = column.numbers.filter(Number.isInteger).sort()
  const ties = rows - sorted.length
  const span = sorted[sorted.length - 1] - sorted[0] + 1
  const steps = sorted.filter((number, at) => number === sorted[at - 1] + 1).length
  return (ties === 0 && span <= 1.25 * rows) || steps >= TELLING_STEPS + 10 * ties
}

/** The number of each row's sentence or item, which counts up from the top of the file. */
function isCounter(column: Column): boolean {
  const { numbers, codes } = column
  const isLong = numbers.length >= Math.max(SHORTEST_COUNT, codes.length / 2)
  return isLong && [0, 1].includes(numbers[0]) && neverFalls(column)
}

function neverFalls({ numbers, codes }: Column): boolean {
  return codes.every((code, row) => row === 0 || !(numbers[code] < numbers[codes[row - 1]]))
}

/** Sentences or comments. A transcription has spaces too, but between single sounds. */
export function holdsProse({ type, values, codes }: Column): boolean {
  if (type !== 'text' || codes.length < ENOUGH_ROWS || 2 * values.length < codes.length)
    return false
  const isProse = (value: string): boolean =>
    (value.match(/(\p{L}\p{M}*){3,}/gu)?.length ?? 0) >= 3 && /\s/.test(value)
  const isUnspaced = (value: string): boolean =>
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{8}|[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{24}/u.test(
      value,
    )
  const sample = values.slice(0, TEXT_SAMPLE)
  return 2 * sample.filter((value) => isProse(value) || isUnspaced(value)).length > sample.length
}

/** Whether a column is the class in other words, but for a few slips of the pen. */
export function recodes(column: Column, classes: Column): boolean {
  if (classes.codes.length < ENOUGH_ROWS) return false
  const isMeasured = classes.type === 'numeric' && classes.values.length > MOST_SCALE_POINTS
  const isCopy = (own: Column, theirs: Column): boolean =>
    pairsOff(own, theirs) || (isMeasured && followsScale(own, theirs))
  if (!isMeasured && column.values.length > SPELLINGS * classes.values.length + mostSlips(classes))
    return false
  if (isCopy(column, classes)) return true
  if (column.type === 'text' && pairsOff(withoutCase(column), classes)) return true

  // An empty cell may be a copy's way to write one of the classes, or a gap in it.
  const missing = column.values.indexOf(MISSING)
  if (missing < 0) return false
  const filled = column.codes.map((_, row) => row).filter((row) => column.codes[row] !== missing)
  return filled.length >= ENOUGH_ROWS && isCopy(takeRows(column, filled), takeRows(classes, filled))
}

/**
 * A real predictor is wrong in a steady share of the rows, and in much of a rare class, where a
 * copy has the odd typing error.
 */
const mostSlips = memoised((classes: Column): number => {
  const rows = classes.codes.length
  const commonest = valueCounts(classes).reduce((most, count) => Math.max(most, count), 0)
  return Math.floor(Math.min(0.5 + rows / 100, (rows - commonest) / 20, Math.sqrt(rows) / 2))
})

/** Whether the first rows already have too many slips, even if each class took its commonest value. */
function slipsEarly(column: Column, classes: Column): boolean {
  const slips = mostSlips(classes)
  const rows = Math.min(classes.codes.length, ROWS_FOR_A_SLIP * slips)
  const start = ({ codes }: Column): Pick<Column, 'codes'> => ({ codes: codes.subarray(0, rows) })
  const pairs = typesOf([start(column), start(classes)], rows)
  const commonest = new Map<number, number>()
  typeSizes(pairs).forEach((size, pair) => {
    const code = classes.codes[pairs.firstRows[pair]]
    commonest.set(code, Math.max(size, commonest.get(code) ?? 0))
  })
  return rows - sum([...commonest.values()]) > slips
}

/** Gives each class a value of its own, the commonest pairs first. Any other row is a slip. */
function pairsOff(column: Column, classes: Column): boolean {
  if (slipsEarly(column, classes)) return false
  const rows = classes.codes.length
  const pairs = typesOf([column, classes], rows)
  const { firstRows } = pairs
  if (firstRows.length > classes.values.length + mostSlips(classes)) return false
  const counts = typeSizes(pairs)

  const [ownTaken, classTaken] = [new Set<number>(), new Set<number>()]
  let [agreeing, repeated] = [0, 0]
  for (const pair of [...counts.keys()].sort((a, b) => counts[b] - counts[a])) {
    const [own, theirs] = [column, classes].map(({ codes }) => codes[firstRows[pair]])
    if (ownTaken.has(own) || classTaken.has(theirs)) continue
    ownTaken.add(own)
    classTaken.add(theirs)
    agreeing += counts[pair]
    if (counts[pair] > 1) repeated++
  }
  // Any two columns whose values all differ pair off.
  const isTelling = ownTaken.size > 1 && 2 * repeated >= ownTaken.size
  return isTelling && rows - agreeing <= mostSlips(classes)
}

/** Whether it is a class of measurements on another scale, such as its logarithm, or in ranges. */
function followsScale(column: Column, classes: Column): boolean {
  const measured = (row: number): number => classes.numbers[classes.codes[row]]
  const byClass = classes.codes.map((_, row) => row).sort((a, b) => measured(a) - measured(b))
  const codes = byClass.map((row) => column.codes[row])
  const changes = (differ: (code: number, before: number) => boolean): number =>
    codes.filter((code, at) => at > 0 && differ(code, codes[at - 1])).length
  const { type, values, numbers } = column
  const slips = mostSlips(classes)
  if (values.length < 2 || mostSlips(column) < Math.min(slips, 1)) return false
  if (type === 'numeric' && values.length > MOST_SCALE_POINTS) {
    const falls = changes((code, before) => numbers[code] < numbers[before])
    const rises = changes((code, before) => numbers[code] > numbers[before])
    return Math.min(falls, rises) <= Math.min(slips, Math.max(falls, rises) / 20)
  }
  const strays = changes((code, before) => code !== before) - (values.length - 1)
  return 5 * values.length <= codes.length && strays <= 2 * Math.min(slips, mostSlips(column))
}

/**
 * Whether its values are the means of a measurement in their own rows, as a word's mean reaction
 * time is. Norms from other people miss those means by a standard error or so, and come within a
 * twentieth of one in no more than 4 groups of 100.
 */
export function holdsMeans({ numbers, codes }: Column, measurements: Column): boolean {
  if (numbers.length < TELLING_MEANS || measurements.numbers.length <= MOST_SCALE_POINTS)
    return false
  const [sizes, sums, squares] = [0, 1, 2].map(() => new Float64Array(numbers.length))
  codes.forEach((code, row) => {
    const gap = measurements.numbers[measurements.codes[row]] - numbers[code]
    sizes[code]++
    sums[code] += gap
    squares[code] += gap * gap
  })
  // Where both lie on one coarse grid, errors often cancel out by chance.
  const measured = new Set(measurements.numbers)
  const groups = [...sizes.keys()].filter((code) => sizes[code] > 2 && squares[code] > 0)
  const means = groups.filter(
    (code) => !measured.has(numbers[code]) && 20 * Math.abs(sums[code]) < Math.sqrt(squares[code]),
  )
  return means.length >= Math.max(TELLING_MEANS, groups.length / 3)
}

/** The columns that each say whether a row has one class, if together they tell all classes apart. */
export function indicatorsOf(columns: readonly Column[], classes: Column): Column[] {
  const rows = classes.codes.length
  const twoValued = columns.filter(({ values }) => values.length === 2)
  const needed = classes.values.length - 1
  if (rows < ENOUGH_ROWS || needed < 2 || twoValued.length < needed) return []
  const sizes = valueCounts(classes)
  const slips = mostSlips(classes)
  const marked = twoValued.map((column) => {
    const ones = new Int32Array(sizes.length)
    for (let row = 0; row < rows; row++) ones[classes.codes[row]] += column.codes[row]
    const total = valueCounts(column)[1]
    return sizes.findIndex((size, code) => {
      const misses = size - ones[code] + total - ones[code]
      return Math.min(misses, rows - misses) <= Math.min(slips, size / 20)
    })
  })
  const isComplete = new Set(marked.filter((code) => code >= 0)).size >= needed
  return isComplete ? twoValued.filter((_, at) => marked[at] >= 0) : []
}

/** Whether each class has a range of the column's numbers to itself, as if it were made from them. */
export function rangesGiveClass({ numbers, codes }: Column, classes: Column): boolean {
  if (numbers.length <= classes.values.length || classes.values.length < 2) return false
  const ranges = classes.values.map(() => ({ low: Infinity, high: -Infinity }))
  for (let row = 0; row < codes.length; row++) {
    const [number, range] = [numbers[codes[row]], ranges[classes.codes[row]]]
    if (Number.isNaN(number)) return false
    range.low = Math.min(range.low, number)
    range.high = Math.max(range.high, number)
  }
  ranges.sort((a, b) => a.low - b.low)
  return ranges.every(({ low }, at) => at === 0 || low > ranges[at - 1].high)
}
