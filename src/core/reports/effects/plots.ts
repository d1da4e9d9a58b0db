// An effect as plots: the models' averages over the data's own shares, means or rows.
import { MOST_AVERAGED, type Average, type Averages } from '../../effects/averaging'
import type { Effect } from '../../effects/effect'
import { MOST_LEVELS, type Level, type Levels } from '../../effects/levels'
import { counted, inWords, whole } from '../../wording'
import type { Axis, Estimate, Plot, Series } from '../blocks/report'
import { roundRange, shortNumber } from '../charts/axes'
import { namesInWords, quoted } from '../methods/words'

export interface ModelEffect {
  /** Short enough for a legend. */
  readonly name: string
  readonly averages: Averages
}

type Line = Series & { readonly points: readonly (Estimate & { readonly x: number })[] }

/** A measurement loses the decimals that no reader wants. */
export function levelLabel({ value, number }: Level): string {
  return Number.isNaN(number)
    ? value
    : Number.isInteger(number)
      ? String(number)
      : shortNumber(number)
}

/** The data alone, before any model. */
export function observedPlot(effect: Effect): Plot {
  const [first] = effect.by
  const [points] = effect.observed
  const title = `${effect.outcome} by ${first.feature}`
  const notes = [
    ...(first.isNumeric ? [observedNote(effect, 'The line joins')] : []),
    ...leftOutNotes(effect),
  ]
  // Shares have one scale, so that the plots of different features can be compared.
  const measure = {
    ...measureOf(effect, 'Share', 'Mean '),
    ...(effect.class !== undefined && { max: 1 }),
  }
  if (first.isNumeric) {
    const series = [
      { label: 'Observed', points },
      ...cloudOf(effect).map((dots) => ({ ...dots, label: 'Rows' })),
    ]
    return {
      kind: 'lines',
      title,
      notes,
      headings: { series: 'Source' },
      along: { label: first.feature },
      measure: effect.cloud ? { label: effect.outcome } : measure,
      series,
    }
  }
  return {
    kind: effect.class === undefined ? 'points' : 'bars',
    ...{ title, notes, measure },
    headings: { label: first.feature },
    categories: points.map(({ x, rows }) => `${first.levels[x].value} (${whole(rows)})`),
    series: [{ label: '', values: points }],
  }
}

/** One plot, or with two features and several models, one for each level of the second. */
export function effectPlots(effect: Effect, models: readonly ModelEffect[]): Plot[] {
  const [first, second] = effect.by
  const title = `Effect of ${inWords(effect.by.map(({ feature }) => feature))} on ${effect.outcome}`
  const notes = [
    [...averageNotes(effect, models), observedNote(effect), ...leftOutNotes(effect)].join(' '),
  ]
  const lineOf = (label: string, averages: readonly Average[]): Line => ({
    label,
    points: averages.map(({ value, interval }, at) => ({
      x: first.isNumeric ? first.levels[at].number : at,
      value,
      ...(interval && { low: interval[0], high: interval[1] }),
    })),
  })
  if (second && models.length === 1) {
    const labels = second.levels.map((level) => `${second.feature}: ${levelLabel(level)}`)
    const lines = [
      ...labels.map((label, at) => lineOf(label, models[0].averages[at])),
      ...labels.map((label, of) => ({
        label: `Observed, ${label}`,
        points: effect.observed[of],
        observed: { of },
      })),
    ]
    return [plotOf(effect, { title, notes }, lines)]
  }
  const plots = effect.observed.map((points, at) => [
    ...models.map(({ name, averages }) => lineOf(name, averages[at])),
    ...(effect.cloud ? cloudOf(effect) : [{ label: 'Observed', points, observed: {} }]),
  ])
  const scale = second && scaleOf(plots.flat())
  return plots.map((lines, at) =>
    plotOf(
      effect,
      {
        title: second
          ? `${title}, where ${second.feature} is ${levelLabel(second.levels[at])}`
          : title,
        notes: at === plots.length - 1 ? notes : [],
      },
      lines,
      scale,
    ),
  )
}

function plotOf(
  effect: Effect,
  titled: Pick<Plot, 'title' | 'notes'>,
  lines: readonly Line[],
  scale?: Partial<Axis>,
): Plot {
  const [{ feature, isNumeric, levels }] = effect.by
  const measure = { ...scale, ...measureOf(effect, 'Probability', '') }
  const headings = { series: 'Source', label: feature }
  if (isNumeric)
    return {
      kind: 'lines',
      ...titled,
      headings,
      along: { label: feature },
      measure,
      series: lines,
      hasBands: true,
    }
  return {
    kind: 'points',
    ...titled,
    headings,
    measure,
    categories: levels.map(({ value }) => value),
    series: lines.map(({ points, ...series }) => ({
      ...series,
      values: levels.map((_, at) => points.find(({ x }) => x === at) ?? { value: NaN }),
    })),
  }
}

function measureOf({ outcome, class: chosen }: Effect, ofClass: string, ofNumber: string): Axis {
  return chosen === undefined
    ? { label: ofNumber + outcome }
    : { label: `${ofClass} of ${quoted(chosen)}`, min: 0 }
}

/** Plots that are to be compared share their scale. */
function scaleOf(lines: readonly Line[]): Partial<Axis> {
  const points = lines.flatMap((line) => line.points)
  return roundRange(points.flatMap(({ value, low = value, high = value }) => [value, low, high]))
}

function cloudOf({ cloud }: Effect): Line[] {
  return cloud ? [{ label: 'Observed', points: cloud, observed: { isCloud: true } }] : []
}

function averageNotes({ rows, by, related }: Effect, models: readonly ModelEffect[]): string[] {
  const over =
    rows > MOST_AVERAGED
      ? `a sample of ${whole(MOST_AVERAGED)} of the ${whole(rows)} rows`
      : `all ${counted(rows, 'row')}`
  const features = namesInWords(by.map(({ feature }) => feature))
  const bounded = models
    .filter(({ averages }) => averages[0]?.[0]?.interval)
    .map(({ name }) => name)
  const whose = bounded.length < models.length ? ` of ${inWords(bounded)}` : ''
  const subject =
    by.length > 1 && models.length === 1 ? `Predictions of ${models[0].name}` : 'Predictions'
  return [
    `${subject} are averaged over ${over}, with ${features} set to each value in turn and the other features as they are.`,
    ...(bounded.length > 0
      ? [`${by[0].isNumeric ? 'Bands' : 'Bars'} are 95% confidence intervals${whose}.`]
      : []),
    ...(related.length > 0
      ? [`That includes ${namesInWords(related)}, which the recipe made from the same source.`]
      : []),
  ]
}

function observedNote(effect: Effect, opening?: string): string {
  const {
    by: [first, second],
    cloud,
    rows,
    missing,
  } = effect
  const dots =
    cloud && cloud.length < rows - missing
      ? `Dots are a sample of ${counted(cloud.length, 'row')}.`
      : 'Dots are the rows.'
  if (cloud && !opening) return dots
  const figures = `the observed ${effect.class === undefined ? 'means' : 'shares'}`
  const bins = first.isNumeric && first.distinct > MOST_LEVELS ? ', in bins' : ''
  if (opening) return `${opening} ${figures}${bins}.${cloud ? ` ${dots}` : ''}`
  const nearest =
    second?.isNumeric && second.levels.length < second.distinct
      ? ` Each row counts towards the nearest ${quoted(second.feature)} that is shown.`
      : ''
  return `Open circles are ${figures}${bins}, the larger for more rows. They are not adjusted for other features.${nearest}`
}

function leftOutNotes({ by, missing, hasWeights }: Effect): string[] {
  const abridged = ({ feature, isNumeric, levels, distinct }: Levels): string[] =>
    !isNumeric && levels.length < distinct
      ? [
          `These are the ${levels.length} commonest of the ${whole(distinct)} values of ${quoted(feature)}.`,
        ]
      : []
  return [
    ...by.flatMap(abridged),
    ...(missing > 0
      ? [`The observed data leave out ${counted(missing, 'row')} without a value.`]
      : []),
    ...(hasWeights ? ['Each row counts once, whatever its weight.'] : []),
  ]
}
