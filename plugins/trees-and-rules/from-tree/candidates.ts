import type { Context, Rule } from '../../../src/sdk'
import { pessimismAt } from '../pessimism'
import { nameOf, nameOfAll, ruleOf, type Term } from '../terms'
import { classWeights, ROUNDING, type Training } from '../training'
import { termFor, type Node } from '../tree/node'
import { Conjunctions, type Counts } from './conjunctions'
import { fisherP } from './fisher'

/** A generalised path through the tree. */
export interface Candidate {
  readonly rule: Rule
  readonly label: number
  readonly rows: Int32Array
  /** The pessimistic error rate. */
  readonly rate: number
  readonly counts: Counts
}

interface DroppingSettings {
  readonly confidence: number
  readonly dropping: 'pessimistic' | 'significance'
  readonly significance: number
}

/** C4.5 never lets a rule fire whose pessimistic error rate is above this. */
const WORST_RATE = 0.7
/** Of the ever tighter tests of one feature on a path, a rule starts with at most this many. */
const MOST_NESTED = 4

/** For each class, a rule from each of its leaves without the needless conditions, the best first. */
export function candidatesFrom(
  training: Training,
  root: Node,
  settings: DroppingSettings,
  { inParts, progress }: Pick<Context, 'inParts' | 'progress'>,
): Candidate[][] {
  const conjunctions = new Conjunctions(training)
  const pessimism = pessimismAt(settings.confidence)
  const frequencies = classWeights(training, training.rows)
  const rateByChance = (label: number): number => 1 - (frequencies[label] + 1) / (root.weight + 2)
  /** A path covers nothing if its instances lack a value that it tests. Then nothing speaks for or against it. */
  const rateOf: RateOf = ({ total, errors }, label) =>
    total > 0 ? pessimism(total, errors) / total : rateByChance(label)
  const needless =
    settings.dropping === 'pessimistic' ? byErrors(rateOf) : bySignificance(settings.significance)

  function generalise(terms: readonly Term[], label: number): readonly Term[] {
    const shorter = terms.map((_, at) => terms.toSpliced(at, 1))
    const at = needless(
      conjunctions.counts(terms, label),
      shorter.map((others) => conjunctions.counts(others, label)),
      label,
    )
    return at < 0 ? terms : generalise(shorter[at], label)
  }

  const paths = pathsOf(training, root)
  /** By their classes and terms. Of paths that come to the same rule, the first gives it. */
  function rulesFrom(start: number, end: number): [string, Candidate][] {
    const found = new Map<string, Candidate>()
    paths.slice(start, end).forEach(({ path, label }, done) => {
      if (done % 64 === 0) progress((start + done + 1) / paths.length)
      const terms = generalise(path, label)
      const name = `${label}: ${nameOfAll(terms)}`
      if (terms.length === 0 || found.has(name)) return
      const counts = conjunctions.counts(terms, label)
      const rate = rateOf(counts, label)
      if (rate >= rateByChance(label) || rate > WORST_RATE) return
      const rule = ruleOf(training, terms, label)
      found.set(name, { rule, label, rate, counts, rows: conjunctions.rows(terms) })
    })
    return [...found]
  }

  const byClass = training.classes.map(() => new Map<string, Candidate>())
  for (const [name, candidate] of inParts(paths.length, rulesFrom).flat())
    if (!byClass[candidate.label].has(name)) byClass[candidate.label].set(name, candidate)
  return byClass.map((found) => [...found.values()].sort((a, b) => a.rate - b.rate))
}

/** Given a rule's counts, and those without each condition: the one to drop, or -1. Ties go to the last. */
type Needless = (counts: Counts, without: readonly Counts[], label: number) => number

type RateOf = (counts: Counts, label: number) => number

function byErrors(rateOf: RateOf): Needless {
  return (counts, without, label) => {
    const rates = without.map((shorter) => rateOf(shorter, label))
    const lowest = Math.min(...rates)
    const observed = counts.errors / counts.total
    const isHarmless =
      lowest <= rateOf(counts, label) + ROUNDING ||
      without.some(({ total, errors }) => errors / total <= observed + ROUNDING)
    return isHarmless ? rates.findLastIndex((rate) => rate <= lowest + ROUNDING) : -1
  }
}

function bySignificance(level: number): Needless {
  return (counts, without) => {
    const chances = without.map((whole) => fisherP(counts, whole))
    const highest = Math.max(...chances)
    return highest > level + ROUNDING ? chances.findLastIndex((p) => p >= highest - ROUNDING) : -1
  }
}

/** The paths to the leaves that hold at least one whole instance. */
function pathsOf({ scales }: Training, root: Node): { path: Term[]; label: number }[] {
  const paths: { path: Term[]; label: number }[] = []
  const terms = new Map<string, Term>()
  function visit({ test, branches, label, weight }: Node, path: Term[]): void {
    if (!test) return void (weight >= 1 - ROUNDING && paths.push({ path, label }))
    for (const { number, node } of branches) {
      const made = termFor(scales, test, number)
      const term = terms.get(nameOf(made)) ?? made
      terms.set(nameOf(term), term)
      visit(node, extended(path, term))
    }
  }
  visit(root, [])
  return paths
}

function extended(path: readonly Term[], term: Term): Term[] {
  const looser = path.filter(
    ({ feature, low, high }) => feature === term.feature && low <= term.low && high >= term.high,
  )
  return [...path.filter((other) => looser.length < MOST_NESTED || other !== looser[0]), term]
}
