// What each of TiMBL's options means, taken alone.
import { parseNumber } from '../data/numbers'
import type { Reading } from '../formats/reading'
import { LIMITS } from '../limits'
import { refusal, type TimblOption } from './options'
import { TIMBL_TABLES, type TimblTable } from './tables'

const LEARNERS = {
  0: 'ib1',
  ib1: 'ib1',
  ib: 'ib1',
  1: 'igtree',
  ig: 'igtree',
  igtree: 'igtree',
  2: 'tribl',
  tribl: 'tribl',
  3: 'ib2',
  ib2: 'ib2',
  4: 'tribl2',
  tribl2: 'tribl2',
}
/** In the order of TiMBL's numbers for them. */
const WEIGHTINGS = {
  nw: 'none',
  gr: 'gain-ratio',
  ig: 'info-gain',
  x2: 'chi-square',
  sv: 'shared-variance',
}
const METRICS = {
  o: 'overlap',
  m: 'mvdm',
  j: 'jeffrey',
  s: 'jensen-shannon',
  n: 'numeric',
  l: 'edit-distance',
  dc: 'dice',
  i: 'ignore',
}
const VOTES = { z: 'equal', id: 'inverse-distance', il: 'inverse-linear', ed: 'exponential-decay' }
const FORMATS: Record<string, Partial<Reading>> = {
  'c4.5': { format: 'timbl' },
  c45: { format: 'timbl' },
  columns: { format: 'columns' },
  tabbed: { format: 'tsv', header: false },
}

const NO_EQUIVALENT = 'has no equivalent in Kindred.'
const HINTS: Record<string, string> = {
  '-R': "Its random numbers are TiMBL's own; the setting ties=random draws lots from Kindred's seed.",
  '-W': 'The Models screen shows the weights.',
  '+v': 'Only +v db, n, di, cs and s have one; the app shows weights and confusion matrices.',
  '--matrixout': 'The Models screen shows the value differences.',
  '--clones': 'Kindred runs folds side by side; see --jobs.',
}

type Handler = (option: TimblOption, into: Translation) => void

const HANDLERS: Record<string, Handler> = {
  '-a': (option, into) => (into.learner = lookUp(LEARNERS, option)),
  '-k': wholeSetting('k'),
  '-L': wholeSetting('threshold'),
  '-q': wholeSetting('levels'),
  '-b': wholeSetting('bootstrap'),
  '-B': wholeSetting('bins', 2),
  '-w': translateWeighting,
  '-m': translateMetrics,
  '-d': translateVotes,
  '--matrixin'(option, into) {
    if (option.value === '') throw refusal(option, 'needs a file.')
    into.matrixFile = option.value
  },
  '-c': wholeSetting('clipping'),
  '+x': bare((into) => (into.settings.exactMatch = true)),
  '-x': bare((into) => (into.settings.exactMatch = false)),
  '--sloppy': translateSloppy,
  '-sloppy': translateSloppy,
  '-s'(option, into) {
    into.settings.exemplarWeights = lookUp({ '': true, 1: true, 0: false }, option)
    into.reading = { ...into.reading, trailingWeight: true }
  },
  '-f': (option, into) => (into.train = option.value),
  '-t'(option, into) {
    if (/^(@|cross_validate$)/.test(option.value))
      throw refusal(option, `${NO_EQUIVALENT} Choose a number of folds instead.`)
    if (option.value === 'leave_one_out') into.leaveOneOut = true
    else into.test = option.value
  },
  '-o': (option, into) => (into.predictions = option.value),
  '-T': (option, into) => (into.classColumn = wholeNumber(option)),
  '-F': (option, into) => (into.reading = { ...into.reading, ...lookUp(FORMATS, option) }),

  // Kindred is always quiet, and always keeps distributions that sum to one.
  '+v'(option, into) {
    for (const level of option.value.toLowerCase().split('+')) {
      if (level === 'db') into.distributions = true
      else if (level !== 's') into.tables.add(lookUp(TIMBL_TABLES, option, level))
    }
  },
  '-G': (option) => lookUp({ '': true, 0: true, probability: true }, option),
  '+D': bare(() => {}),
}

export function translateOption(option: TimblOption, into: Translation): void {
  if (!Object.hasOwn(HANDLERS, option.name)) refuse(option)
  HANDLERS[option.name](option, into)
}

function refuse(option: TimblOption): never {
  const hint = Object.hasOwn(HINTS, option.name) ? ` ${HINTS[option.name]}` : ''
  throw refusal(option, NO_EQUIVALENT + hint)
}

function lookUp<Value>(
  table: Readonly<Record<string, Value>>,
  option: TimblOption,
  key = option.value,
): Value {
  return Object.hasOwn(table, key.toLowerCase()) ? table[key.toLowerCase()] : refuse(option)
}

function wholeNumber(option: TimblOption, least = 1): number {
  if (/^\d+$/.test(option.value) && Number(option.value) >= least) return Number(option.value)
  throw refusal(option, `needs a whole number of ${least} or more.`)
}

function wholeSetting(key: string, least?: number): Handler {
  return (option, into) => (into.settings[key] = wholeNumber(option, least))
}

/** For an option that takes no value. */
function bare(apply: (into: Translation) => void): Handler {
  return (option, into) => (option.value === '' ? apply(into) : refuse(option))
}

function translateSloppy(option: TimblOption, into: Translation): void {
  into.settings.sloppy = lookUp({ '': true, true: true, false: false }, option)
}

function translateWeighting(option: TimblOption, into: Translation): void {
  const headingOf = (text: string): string =>
    /^\d+$/.test(text) ? (Object.keys(WEIGHTINGS)[Number(text)] ?? text) : text.toLowerCase()
  if (/^(\d+|nw|gr|ig|x2|sv|sd)$/i.test(option.value)) {
    into.settings.weighting = lookUp(WEIGHTINGS, option, headingOf(option.value))
    return
  }
  const [, path = option.value, section = 'gr'] =
    /^(.+):(\d|nw|gr|ig|x2|sv|sd)$/i.exec(option.value) ?? []
  into.settings.weighting = 'own'
  into.weightsFile = { path, section: headingOf(section) }
}

function translateMetrics(option: TimblOption, into: Translation): void {
  const [global, ...exceptions] = option.value.split(':')
  into.settings.metric = lookUp(METRICS, option, global)
  for (const exception of exceptions) {
    const [, letters, list] = /^([a-z]+)(\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)$/i.exec(exception) ?? []
    if (!list)
      throw refusal(
        option,
        `has "${exception}" where a metric and feature numbers belong, as in N2,5-7.`,
      )
    for (const range of list.split(',')) {
      const [first, last = first] = range.split('-').map(Number)
      if (first < 1 || last < first || last > LIMITS.columns.most)
        throw refusal(option, `has "${range}", which names no feature.`)
      if (into.metricRanges.some((other) => other.first <= last && first <= other.last)) {
        throw refusal(option, 'names a feature twice.')
      }
      into.metricRanges.push({ metric: lookUp(METRICS, option, letters), first, last })
    }
  }
}

function translateVotes(option: TimblOption, into: Translation): void {
  const [kind, ...parameters] = option.value.replace(/^ed(?=[\d.])/i, 'ed:').split(':')
  into.settings.vote = lookUp(VOTES, option, kind)
  const numbers = parameters.map((text) => parseNumber(text))
  if (
    numbers.length > (into.settings.vote === VOTES.ed ? 2 : 0) ||
    !numbers.every((number) => number >= 0)
  )
    refuse(option)
  numbers.forEach((number, at) => (into.settings[at === 0 ? 'decayRate' : 'decayPower'] = number))
}

/** A metric for the features from `first` to `last`, which TiMBL numbers from 1 without the class. */
export interface MetricRange {
  readonly metric: string
  readonly first: number
  readonly last: number
}

/** What a TiMBL line asks for, in Kindred's terms. */
export interface Translation {
  learner: string
  readonly settings: Record<string, unknown>
  metricRanges: MetricRange[]
  reading: Partial<Reading>
  /** A file of feature weights, and the heading of the section to read. */
  weightsFile?: { readonly path: string; readonly section: string }
  /** A file of distances between values. */
  matrixFile?: string
  train?: string
  test?: string
  classColumn?: number
  leaveOneOut?: boolean
  predictions?: string
  distributions?: boolean
  readonly tables: Set<TimblTable>
}
