import { describe, expect, test } from 'vitest'
import { basisOf } from '../../../plugins/regression/fitting/basis'
import { cholesky, dot, inverse, symmetricProduct } from '../../../plugins/regression/fitting/dense'
import { minimise } from '../../../plugins/regression/fitting/minimise'
import { fitModel } from '../../../plugins/regression/model'
import { viewsOf } from '../../../plugins/regression/report/views'
import { seededRandom } from '../../../src/core/random'
import { cutParts } from '../../../src/core/splits/parts'
import { range } from '../../../src/core/data/column'
import { fitFormula } from '../../support/formulas'
import { datasetOf, learn, rowsOf } from '../../support/learning'

const NUMBER = { outcome: 'number' }

/** Twelve speakers with twenty rows each, in which the two styles and ten lengths are balanced. */
function speech() {
  const random = seededRandom(3)
  const noise = () => random() + random() + random() - 1.5
  const habits = Array.from({ length: 12 }, () => 2 * noise())
  return Array.from({ length: 240 }, (_, at) => {
    const [speaker, isFormal, length] = [Math.floor(at / 20), at % 2, 1 + ((at >> 1) % 10)]
    const score = habits[speaker] + isFormal - 0.2 * length + 0.5
    return {
      speaker: `s${speaker}`,
      sex: speaker % 2 ? 'm' : 'f',
      style: isFormal ? 'formal' : 'casual',
      length,
      time: (6 + score + noise()).toFixed(3),
      variant: random() < 1 / (1 + Math.exp(-score)) ? 'old' : 'new',
    }
  })
}

const ROWS = speech()
const mean = (numbers) => numbers.reduce((sum, one) => sum + Number(one), 0) / numbers.length
const meanTime = (keep) => mean(ROWS.filter(keep).map(({ time }) => time))
const linear = (formula, options = {}, rows = ROWS) =>
  fitFormula(formula, rows, 'time', { ...NUMBER, ...options })
const logistic = (formula, options = {}, rows = ROWS) =>
  fitFormula(formula, rows, 'variant', options)
const words = (fit) => fit.view('The effects in words').paragraphs

/** 10 of 40 rows of "a" have "yes", and 30 of 50 rows of "b". */
const TWO_BY_TWO = Array.from({ length: 90 }, (_, at) => ({
  kind: at < 40 ? 'a' : 'b',
  variant: at < 10 || at >= 60 ? 'yes' : 'no',
}))

describe('estimates', () => {
  test('a two-by-two table gives its log odds ratio, with Woolf’s standard error', () => {
    const fit = logistic('~ kind', {}, TWO_BY_TWO)
    expect(fit.coefficients[1]).toMatchObject({
      term: 'kindb',
      estimate: expect.closeTo(Math.log(4.5), 8),
      standardError: expect.closeTo(Math.sqrt(1 / 10 + 1 / 30 + 1 / 30 + 1 / 20), 8),
    })
    expect(words(fit)).toEqual([
      'Where kind is “b” rather than “a”, the odds of “yes” are multiplied by 4.50 (95% CI 1.81 to 11.2, p = 0.001).',
    ])
  })

  test('a chosen reference turns a predictor or the outcome round', () => {
    const estimate = (formula) => logistic(formula, {}, TWO_BY_TWO).coefficients[1].estimate
    expect(estimate('~ relevel(kind, ref = "b")')).toBeCloseTo(-Math.log(4.5), 8)
    expect(estimate('relevel(variant, ref = "yes") ~ kind')).toBeCloseTo(-Math.log(4.5), 8)
    expect(() => estimate('~ relevel(kind, ref = "c")')).toThrow(/"c" cannot be the reference/)
  })

  test('a balanced design gives the variances and degrees of freedom of the analysis of variance', () => {
    const means = Array.from({ length: 12 }, (_, at) =>
      meanTime(({ speaker }) => speaker === `s${at}`),
    )
    const between = (20 * 12 * mean(means.map((own) => (own - mean(means)) ** 2))) / 11
    const within =
      (240 * mean(ROWS.map(({ time }, at) => (time - means[Math.floor(at / 20)]) ** 2))) / 228
    const { coefficients, groups, residualDeviation } = linear('~ (1 | speaker)')
    expect(residualDeviation ** 2).toBeCloseTo(within, 4)
    expect(groups[0].deviation ** 2).toBeCloseTo((between - within) / 20, 4)
    expect(coefficients[0].standardError).toBeCloseTo(Math.sqrt(between / 240), 4)
    const degrees = linear('~ sex + style + (1 | speaker)').coefficients.map(({ df }) => df)
    expect(degrees.slice(1)).toEqual([expect.closeTo(10, 2), expect.closeTo(227, 2)])
  })

  test('the units and origin of a predictor change no test', () => {
    const years = ROWS.map((row) => ({ ...row, length: 1e6 + 1000 * row.length }))
    const [near, far] = [ROWS, years].map((rows) =>
      logistic('~ length + I(length^2) + (1 + length | speaker)', {}, rows),
    )
    expect(far.logLikelihood).toBeCloseTo(near.logLikelihood, 4)
    expect(far.coefficients[2].p).toBeCloseTo(near.coefficients[2].p, 3)
  })
})

describe('sentences', () => {
  const sizeIn = (sentence) => Number(/by (−?[\d.]+) \(/.exec(sentence)[1].replace('−', '-'))

  test('a main effect under an interaction is said to hold at the reference, or on average', () => {
    const gap = (keep) =>
      meanTime((row) => keep(row) && row.style === 'formal') -
      meanTime((row) => keep(row) && row.style === 'casual')
    const [treatment, sum] = ['treatment', 'sum'].map((coding) =>
      words(linear('~ style * sex', { coding })),
    )
    expect(treatment[0]).toMatch(/“formal” rather than “casual”.*holds where sex is “f”/)
    expect(sizeIn(treatment[0])).toBeCloseTo(
      gap(({ sex }) => sex === 'f'),
      2,
    )
    expect(sum[0]).toMatch(/“casual” rather than “formal”.*on average over the values of sex/)
    expect(sizeIn(sum[0])).toBeCloseTo(-gap(() => true), 2)
    const interaction = gap(({ sex }) => sex === 'm') - gap(({ sex }) => sex === 'f')
    expect([treatment[2], sum[2]].map(sizeIn)).toEqual(
      [1, 2].map(() => expect.closeTo(interaction, 2)),
    )
  })

  test('an effect at a number outside the data says to centre it', () => {
    expect(words(linear('~ style * length'))[0]).toMatch(/where length is 0\. That lies outside/)
    expect(words(linear('~ style * log(length)'))[0]).toMatch(/where length is 1\. The data/)
    expect(words(linear('~ style * scale(length)'))[0]).toMatch(/where length is at its mean\.$/)
  })

  test('logarithms of any base are told as doubling and multiplying', () => {
    const said = ['log', 'log2', 'log10'].map(
      (log) => words(linear(`${log}(time) ~ ${log}(length)`))[0],
    )
    const { estimate } = linear('log(time) ~ log(length)').coefficients[1]
    expect(new Set(said).size).toBe(1)
    expect(said[0]).toMatch(/^Where length is twice as large, time is multiplied by/)
    expect(sizeIn(said[0])).toBeCloseTo(2 ** estimate, 3)
  })

  test('a curve gets no slope', () => {
    expect(words(linear('~ length + I(length^2)'))).toEqual([expect.stringMatching(/as a curve/)])
  })
})

describe('warnings', () => {
  const titlesOf = (fit) => fit.views().flatMap(({ warning, title }) => (warning ? title : []))
  const extended = (more) => ROWS.map((row, at) => ({ ...row, ...more(row, at) }))
  const idioms = extended(({ variant }, at) => ({
    idiom: variant === 'old' && at % 7 === 0 ? 'yes' : 'no',
  }))

  test('a sound model has none', () => {
    const fit = logistic('~ style + length + (1 | speaker)')
    expect([titlesOf(fit), fit.notes()]).toEqual([[], []])
  })

  test('predictors that nearly follow from each other are named, but not a sound interaction', () => {
    const rows = extended(({ length }, at) => ({
      size: length + (at % 7) / 1000,
      year: 2000 + length,
    }))
    const view = linear('time ~ style + length + size', {}, rows).view(
      'Predictors that go together',
    )
    expect(view).toMatchObject({
      warning: true,
      offer: { settings: { formula: 'time ~ style + length' } },
    })
    expect(view.paragraphs[0]).toContain('of length and size cannot be told apart')
    expect(titlesOf(linear('time ~ style * year', {}, rows))).toEqual([])
  })

  test.each([
    [
      'Separation',
      'variant ~ style + idiom + (1 | speaker)',
      idioms,
      'variant ~ style + (1 | speaker)',
    ],
    [
      'Separation',
      'variant ~ style + x',
      extended(({ variant }, at) => ({ x: variant === 'old' ? at : -1 - at })),
      'variant ~ style',
    ],
    [
      'Separation by groups',
      'variant ~ style + (1 | speaker)',
      extended(({ sex }) => ({ variant: sex })),
      'variant ~ style',
    ],
    [
      'Singular fit',
      'time ~ length + (1 | speaker) + (1 | half)',
      extended((_, at) => ({ half: `h${at % 2}`, time: ROWS[at - (at % 2)].time })),
      'time ~ length + (1 | speaker)',
    ],
    [
      'A redundant term',
      'time ~ length + double',
      extended(({ length }) => ({ double: 2 * length + 1 })),
      'time ~ length',
    ],
    [
      'A slope that does not vary within its groups',
      'time ~ sex + (1 + sex | speaker)',
      ROWS,
      'time ~ sex + (1 | speaker)',
    ],
    [
      'A predictor has one value',
      'time ~ length * place',
      extended(() => ({ place: 'here' })),
      'time ~ length',
    ],
    [
      'A random effect cannot be estimated',
      'time ~ length + (1 | row)',
      extended((_, at) => ({ row: `r${at}` })),
      'time ~ length',
    ],
  ])(
    '%s is named in %s, and the model that is offered is sound',
    (title, formula, rows, simpler) => {
      const fitter = formula.startsWith('time') ? linear : logistic
      const fit = fitter(formula, {}, rows)
      const view = fit.view(title)
      expect(view).toMatchObject({ warning: true, offer: { settings: { formula: simpler } } })
      const warnings = fit.views().slice(0, fit.notes().length)
      expect(fit.notes()).toEqual(warnings.map(({ paragraphs }) => paragraphs[0]))
      expect(warnings).toContain(view)
      expect(titlesOf(fitter(simpler, {}, rows))).toEqual([])
    },
  )

  test('a separated coefficient has no figure, and the others come from the remaining rows', () => {
    const fit = logistic('~ style + idiom + (1 | speaker)', {}, idioms)
    const rest = logistic(
      '~ style + (1 | speaker)',
      {},
      idioms.filter(({ idiom }) => idiom === 'no'),
    )
    expect(fit.coefficients[2]).toEqual({
      term: 'idiomyes',
      estimate: null,
      standardError: null,
      p: null,
    })
    expect(fit.view('Coefficients').rows[2].slice(0, 3)).toEqual(['idiom [yes]', 'separated', ''])
    expect(words(fit)).toEqual(words(rest))
    expect(fit.view('Separation').paragraphs[1]).toMatch(/where idiom is “yes”/)
    const certain = logistic('~ style + idiom', { test: [{ idiom: 'yes' }] }, idioms)
    expect(certain.average('old')).toEqual({ value: expect.closeTo(1, 6), interval: [0, 1] })
  })

  test('a fit that has not converged says so first, and has no sentences', () => {
    const dataset = datasetOf(
      ROWS.map(({ speaker, length, variant }) => [speaker, `${length}`, variant]),
    )
    const { training } = cutParts(dataset, range(0, dataset.rows), range(0, 0))
    const formula = '~ f2 + (1 + f2 | f1)'
    const model = fitModel(training, { formula, coding: 'treatment', missingGroups: 'keep' })
    const views = viewsOf({ ...model, fit: { ...model.fit, converged: false } }, { progress() {} })
    expect(views[0].title).toBe('The fit did not converge')
    expect(views[0].offer.settings).toEqual({ formula: 'class ~ f2 + (1 | f1)' })
    expect(views.map(({ title }) => title)).not.toContain('The effects in words')
  })

  test.each(['', 'NA'])('rows whose group is "%s" are counted, and can be kept', (none) => {
    const rows = extended(({ speaker, style }) => ({
      speaker: style === 'formal' ? none : speaker,
    }))
    const fit = linear('~ style + (1 | speaker)', {}, rows)
    expect([fit.rows, fit.rowsLeftOut]).toEqual([120, 120])
    expect(titlesOf(fit).sort()).toEqual(['A predictor has one value', 'Rows left out'])
    expect(fit.view('Rows left out').paragraphs[1]).toMatch(/120 of 240 rows/)
    const kept = linear('~ style + (1 | speaker)', fit.view('Rows left out').offer.settings, rows)
    expect(kept.view('Random effects').rows[0].slice(0, 2)).toEqual(['speaker', 12])
    expect([kept.rows, kept.coefficients.length, titlesOf(kept)]).toEqual([240, 2, []])
  })
})

describe('predictions', () => {
  const valuesOf = (fit) => fit.predictions().map(({ value }) => value)

  test('a new or missing group gets the fixed effects alone, and a wider interval', () => {
    const test = ['s0', 'stranger', ''].map((speaker) => ({ speaker, length: 4 }))
    const fit = linear('~ length + (1 | speaker)', { test })
    const [known, stranger, nobody] = fit.predictions()
    expect(stranger.value).toBeCloseTo(
      fit.coefficients[0].estimate + 4 * fit.coefficients[1].estimate,
      10,
    )
    expect(nobody).toEqual(stranger)
    expect(stranger.interval[1] - stranger.value).toBeGreaterThan(known.interval[1] - known.value)
    const { rows } = fit.explain(0)[0]
    expect(rows[0][2] + rows[1][2] + rows[2][2]).toBeCloseTo(known.value, 10)
    expect(rows[2][2]).toBeCloseTo(known.value - stranger.value, 10)
  })

  test.each(['treatment', 'sum'])(
    'unseen and missing values are average under %s coding',
    (coding) => {
      const rows = ROWS.slice(0, 233)
      const fit = linear(
        '~ style + log(length)',
        { coding, test: [{ style: 'odd', length: '' }] },
        rows,
      )
      expect(valuesOf(fit)[0]).toBeCloseTo(mean(rows.map(({ time }) => time)), 10)
      expect(fit.notes()).toHaveLength(2)
    },
  )

  test('a number without a logarithm is taken as the lowest, and is refused in training', () => {
    const fit = linear('~ log(length)', { test: [0, -3, 1].map((length) => ({ length })) })
    expect(new Set(valuesOf(fit)).size).toBe(1)
    expect(fit.notes()).toEqual([expect.stringMatching(/lowest value/)])
    expect(() => linear('~ log(length)', {}, ROWS.with(5, { ...ROWS[5], length: 0 }))).toThrow(
      /log1p/,
    )
  })

  test('a transformed outcome is predicted on the scale of its column', () => {
    const geometric = Math.exp(mean(ROWS.map(({ time }) => Math.log(time))))
    expect(valuesOf(linear('scale(log2(time)) ~ 1'))[0]).toBeCloseTo(geometric, 10)
  })

  test('an average over the training rows has the interval of their mean', () => {
    const { value, interval } = linear('~ length + (1 | speaker)').average()
    const [intercept] = linear('~ scale(length) + (1 | speaker)').view('Coefficients').rows
    expect([value, ...interval]).toEqual([1, 3, 4].map((at) => expect.closeTo(intercept[at], 4)))
  })
})

test('models can be compared only on the same answers, and uncorrelated slopes are nested', () => {
  const fitOf = (formula, rows = ROWS) => linear(formula, {}, rows).account().fit
  const [apart, together] = ['||', '|'].map((bar) =>
    fitOf(`~ length + (1 + length ${bar} speaker)`),
  )
  expect(apart.fingerprint).toBe(together.fingerprint)
  expect(together.terms).toEqual(expect.arrayContaining(apart.terms))
  expect(together.parameters - apart.parameters).toBe(1)
  const gappy = ROWS.with(9, { ...ROWS[9], length: '' })
  for (const other of [fitOf('log(time) ~ length'), fitOf('~ length', gappy)])
    expect(other.fingerprint).not.toBe(apart.fingerprint)
})

describe('refusals', () => {
  test('more than two classes point to logistic', async () => {
    const train = rowsOf('a,P b,Q a,R')
    await expect(learn({ learner: 'regression', train, test: train })).rejects.toThrow(
      /two classes.*logistic/,
    )
    expect(() => fitFormula('~ sex', ROWS, 'speaker')).toThrow(/two classes.*logistic/)
  })

  test.each([
    ['~ a * b', /coefficients, and the limit is 500/],
    ['~ (1 | a) + (1 | b)', /besides those of the largest grouping/],
    ['~ (1 + factor(x) | y)', /deviations and correlations/],
    ['~ log(a)', /not a column of numbers/],
  ])('%s is refused', (formula, why) => {
    const rows = Array.from({ length: 9000 }, (_, at) => ({
      ...{ a: `a${at % 4200}`, b: `b${at % 4100}`, x: at % 20, y: at % 7, time: at % 13 },
    }))
    expect(() => linear(formula, {}, rows)).toThrow(why)
  })
})

describe('the numerics', () => {
  test.each([1, 2, 3, 4, 5, 11])(
    'a matrix of size %i times its inverse is the identity',
    (size) => {
      const random = seededRandom(size)
      const rows = Array.from({ length: size }, () => new Float64Array(size + 2).map(random))
      const inverted = inverse(cholesky(symmetricProduct(rows, rows)))
      symmetricProduct(rows, rows).forEach((row, i) =>
        inverted.forEach((other, j) => expect(dot(row, other)).toBeCloseTo(Number(i === j), 9)),
      )
    },
  )

  test('a redundant column is traced to the columns that make it', () => {
    const columns = [
      [1, 1, 1, 1],
      [1, 0, 2, 7],
      [0, 0, 1, 1],
      [5, 5, 3, 3],
    ]
    const { dependencies } = basisOf(columns.map((column) => Float64Array.from(column)))
    expect(dependencies).toMatchObject([{ column: 3, on: [0, 2] }])
  })

  test('a search that finds no minimum says so', () => {
    const slope = (point) => ({ point, value: point[0], gradient: Float64Array.of(1) })
    expect(minimise(slope, slope(Float64Array.of(0)), [Float64Array.of(1)]).converged).toBe(false)
  })
})
