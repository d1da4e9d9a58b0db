import { expect, test } from 'vitest'
import { launch, PATIENCE } from '../support/app'
import { smallTable } from '../support/app-data'
import { train } from '../support/app-models'
import { importFile, sees, shownScores, tickLearners } from '../support/app-steps'
import { isSandbox, learnerWith, prying, sandboxesOf } from '../support/misbehaviour'
import { homeWithPlugin } from '../support/plugins'

const MARKUP = '<img id=injected src=x><b>bold</b>'

test('a plugin reaches nothing, and one that fails or loops costs no other its jobs', async () => {
  const { source, expectNoTrace } = await prying()
  const home = homeWithPlugin('prying', source)
  homeWithPlugin('rude', learnerWith(`train() { throw new Error('${MARKUP}') }`), {}, home)
  homeWithPlugin('stuck', learnerWith(`train() { console.log('looping'); for (;;); }`), {}, home)
  const app = await launch({ home })
  const main = app.electron.process()
  let log = ''
  main.stderr.on('data', (chunk) => (log += chunk))
  await importFile(app, smallTable(), 'suffix')
  await tickLearners(
    app,
    'Majority baseline',
    'The prying learner',
    'The rude learner',
    'The stuck learner',
  )
  await app.field('Folds').fill('2')
  await app.click('Run study')

  await sees(app, 'The prying learner: It managed: nothing.')
  await app.alert(`The rude learner stopped: ${MARKUP}`)
  await expect.poll(() => log, PATIENCE).toContain('looping')
  const sandboxes = sandboxesOf(main.pid)
  expect(sandboxes).not.toEqual([])
  await app.click('Cancel')
  await sees(app, /This study was cancelled/)
  await expect
    .poll(() => sandboxes.filter(isSandbox).length, PATIENCE)
    .toBeLessThan(sandboxes.length)
  expect((await shownScores(app)).map(([name]) => name)).toContain('Majority baseline')
  expect(await app.page.locator('#injected').count()).toBe(0)
  expectNoTrace()
})

test("markup in a plugin's notes and in every kind of view stays text", async () => {
  const marked = (place) => `${place} ${MARKUP}`
  const titled = (kind) => ({ kind, title: marked(kind), note: marked(`note on ${kind}`) })
  const condition = { subject: MARKUP, oneOf: [MARKUP] }
  const columns = [MARKUP]
  const views = [
    { ...titled('table'), columns: [MARKUP, 'B'], rows: [[marked('cell'), { marked: MARKUP }]] },
    { ...titled('bar-chart'), measure: MARKUP, bars: [{ label: MARKUP, value: 1 }] },
    { ...titled('heat-map'), measure: MARKUP, labels: [MARKUP], cells: [[1]] },
    {
      ...titled('line-chart'),
      along: MARKUP,
      measure: MARKUP,
      lines: [{ label: MARKUP, points: [[0, 1]] }],
    },
    {
      ...titled('tree'),
      columns,
      nodes: [
        { parent: -1, outcome: MARKUP, figures: [MARKUP] },
        { parent: 0, condition, outcome: MARKUP, figures: [MARKUP] },
      ],
    },
    {
      ...titled('rule-list'),
      id: 'rules',
      wording: 'if-then',
      columns,
      rules: [{ conditions: [condition], outcome: MARKUP }],
      figures: [[MARKUP]],
    },
  ]
  const source =
    learnerWith(`train: (data, settings, context) => void context.note('${marked('note')}'),
    views: () => ${JSON.stringify(views)}`)
  const app = await launch({ home: homeWithPlugin('showy', source) })
  await importFile(app, smallTable(), 'suffix')
  await train(app, 'The showy learner')
  for (const place of ['note', 'cell']) await app.page.getByText(marked(place)).first().waitFor()
  for (const [at, { title, note }] of views.entries()) {
    if (at >= 2) await app.field('More views').selectOption({ label: title })
    await app.page.getByText(note).waitFor()
    expect(await app.page.locator('#injected').count()).toBe(0)
  }
})
