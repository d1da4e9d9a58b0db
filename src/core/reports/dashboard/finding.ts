import {
  describeFoundClasses,
  describeLosers,
  describeSeen,
  type ScoredRun,
} from '../../evaluation/cautions'
import type { Headline, ScoredPart } from '../../outcomes/headline'
import { describeComparison, describeRanking } from '../../statistics'
import { differsByWord } from '../../studies/study-words'
import { counted, inWords, percent } from '../../wording'
import type { AnalysedDataset, AnalysedRun, Analysis } from '../panels/analysis'
import { involves } from '../panels/significance'

/**
 * What a study found, once each of its learners has finished or failed. Until then they cover
 * different items.
 */
export function describeFinding(study: Analysis): string | undefined {
  const { datasets } = study
  const leftOut = datasets.flatMap(({ learners }) => learners.filter(({ isWhole }) => !isWhole))
  if (leftOut.some(({ failures }) => failures.length === 0)) return undefined
  const scored = datasets.filter((dataset) => dataset.ranked().length > 0)
  if (scored.length === 0) return undefined
  const found = describeDatasets(study, scored)
  const failed = [...new Set(leftOut.map(({ label }) => label))]
  if (failed.length === 0) return found
  const where = datasets.length === 1 || study.ranking() ? '' : ' where that happened'
  return `${found} ${inWords(failed)} failed, and ${failed.length > 1 ? 'are' : 'is'} left out${where}.`
}

function describeDatasets(study: Analysis, scored: readonly AnalysedDataset[]): string {
  if (study.datasets.length === 1) return describeDataset(scored[0])
  const ranking = study.ranking()
  if (ranking) {
    const cautions = scored.flatMap((dataset) => {
      const losers = describeLosers(dataset.dataset, dataset.ranked().map(withScore))
      const found = describeFoundClasses(dataset.dataset)
      return [
        ...(losers ? [`On ${dataset.name}, ${losers}`] : []),
        ...(found ? [`${dataset.name}: ${found}`] : []),
      ]
    })
    const withSeen = scored.filter((dataset) => dataset.ranked()[0].score().newItems)
    const names = inWords(withSeen.map(({ name }) => name))
    const seen = `Some test items of ${names} were seen in training, so the table gives the new ones apart.`
    return [describeRanking(ranking), ...(names ? [seen] : []), ...cautions].join(' ')
  }
  return scored.map((dataset) => `On ${dataset.name}, ${describeDataset(dataset)}`).join(' ')
}

function describeDataset(dataset: AnalysedDataset): string {
  const ranked = dataset.ranked()
  const [best, ...others] = ranked
  const { headline } = dataset.outcome
  if (best.score().total === 0)
    return `No test item has ${headline.phrases.answer}, so there is nothing to score.`
  const pairs = dataset.comparisons()?.pairs.filter((pair) => involves(pair, best)) ?? []
  const closest = others.flatMap((other) => pairs.filter((pair) => involves(pair, other))).at(0)
  const repetitions = dataset.folds.at(-1)?.repetition ?? 1
  const counting = repetitions > 1 ? `, counted over ${repetitions} repetitions` : ''
  const items = ranked.map((run) => ({ label: run.label, ...run.score() }))
  const byWord = describeWords(ranked)
  return [
    `${describeLeaders(headline, items, 'test item')}${counting}.`,
    best.score().words && !byWord && 'Each item is a word, and must be wholly right.',
    closest && describeComparison(closest),
    byWord,
    describeSeen(dataset.dataset, best.score()),
    describeNewItems(ranked),
    describeFoundClasses(dataset.dataset),
    describeLosers(dataset.dataset, ranked.map(withScore)),
  ]
    .filter(Boolean)
    .join(' ')
}

function withScore(run: AnalysedRun): ScoredRun {
  return { ...run, score: run.score() }
}

function describeNewItems(runs: readonly AnalysedRun[]): string | undefined {
  const tallies = runs.flatMap((run) => {
    const { newItems } = run.score()
    return newItems?.total ? { label: run.label, ...newItems } : []
  })
  return tallies.length === runs.length
    ? `${describeLeaders(runs[0].headline, tallies, 'new item')}.`
    : undefined
}

/** The learner that is best by item need not be the best by word. */
function describeWords(runs: readonly AnalysedRun[]): string | undefined {
  if (!runs.some((run) => differsByWord(run.score()))) return undefined
  const tallies = runs.flatMap((run) => {
    const { words } = run.score()
    return words ? { label: run.label, ...words } : []
  })
  const { names, best } = leadersOf(runs[0].headline, tallies)
  return `${names} got ${percent(best.accuracy)} of ${counted(best.total, 'word')} wholly right.`
}

type Labelled = ScoredPart & { readonly label: string }

function describeLeaders(headline: Headline, parts: readonly Labelled[], thing: string): string {
  const { names, best } = leadersOf(headline, parts)
  return `${names} ${headline.phrases.achieved(best, counted(best.total, thing))}`
}

/** `names` is the subject of a sentence: "IB1", or "IB1 and IB2 each". */
function leadersOf<Part extends Labelled>(
  { of, higherIsBetter }: Headline,
  parts: readonly Part[],
): { names: string; best: Part } {
  const top = (higherIsBetter ? Math.max : Math.min)(...parts.map(of))
  const leaders = parts.filter((part) => Object.is(of(part), top))
  const names = inWords(leaders.map(({ label }) => label))
  return { names: leaders.length > 1 ? `${names} each` : names, best: leaders[0] }
}
