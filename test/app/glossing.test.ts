import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { exported, train } from '../support/app-models'
import { importFile, sees } from '../support/app-steps'
import { inspector } from '../support/inspecting'
import { glossedText, unglossedFile } from '../support/interlinear'
import { scratchFile } from '../support/scratch'

/** Each word's lines, with guesses in brackets. */
function sentence({ page }: App, number: number) {
  const words = page
    .getByRole('listitem', { name: `Sentence ${number}`, exact: true })
    .locator('.tokens button')
  const read = () =>
    words.evaluateAll((buttons) =>
      buttons.map((button) => {
        const lines = Object.groupBy(button.querySelectorAll('.line'), (one) => one.style.gridRow)
        return Object.values(lines)
          .map((parts) => {
            const text = parts.map((part) => part.firstElementChild?.textContent ?? '').join('')
            return parts[0].querySelector('.guessed') ? `[${text}]` : text
          })
          .join(' ')
      }),
    )
  return expect.poll(read, PATIENCE)
}

function focused({ page }: App) {
  const name = () =>
    document.activeElement.ariaLabel ?? document.activeElement.firstChild?.textContent
  return expect.poll(() => page.evaluate(name), PATIENCE)
}

async function withGlosser(corpus = glossedText()) {
  const app = await launch()
  await importFile(app, scratchFile('glossed.txt', corpus), 'morph glosses')
  await train(app, 'Glosser')
  await app.click('Tag a text')
  return app
}

async function open(app: App, file: string) {
  await app.pick(file)
  await app.click('Choose a file…')
  await app.click('Tag this text')
}

test('a new text shows its markers before it is glossed, and they can be changed', async () => {
  const app = await withGlosser()
  const words = app.page.getByRole('region', { name: 'Interlinear' }).locator('[data-line=word]')
  await app.pick(scratchFile('two.txt', '\\t kano\n\\ort kanoma sabet\n\\l dogs saw\n'))
  await app.click('Choose a file…')
  await expect.poll(() => words.allInnerTexts(), PATIENCE).toEqual(['kano'])
  await app.field('Words').selectOption('ort')
  await expect.poll(() => words.allInnerTexts(), PATIENCE).toEqual(['kanoma', 'sabet'])
  const stop = await inspector(app)
  await stop('tiers of a new text')
  await app.click('Tag this text')
  await sentence(app, 1).toEqual(['[kano-ma] [dog-PL]', '[sab-et] [see-PST]'])
})

test('a text is glossed from the keyboard, the glosser learns at once, and the file gets its lines', async () => {
  const app = await withGlosser()
  const { keyboard } = app.page
  await open(
    app,
    unglossedFile(
      'kanoma wufasi sabet | dogs saw a wolf',
      'wufama wufasi nidumo | wolves',
      'pesa wufasi leko | a fish',
    ),
  )
  await sentence(app, 1).toEqual([
    '[kano-ma] [dog-PL]',
    '[wufa-si] [???-ACC]',
    '[sab-et] [see-PST]',
  ])
  await sees(app, '‘dogs saw a wolf’')
  await sees(app, /0 of 9 words confirmed.* About \d+% of the rest are likely to be right/)

  await app.field('Go through').selectOption({ label: 'Guesses, the most helpful first' })
  await expect
    .poll(() => app.page.getByRole('list', { name: 'Words to check' }).innerText(), PATIENCE)
    .toMatch(/^wufa\w+\s×4/)
  await app.field('Go through').selectOption({ label: 'Guesses, in reading order' })
  await app.click('Next word')
  await focused(app).toBe('kanoma')
  await keyboard.press('Enter')
  await focused(app).toBe('wufasi')
  // A stem without a meaning cannot just be accepted.
  await keyboard.press('Enter')
  await focused(app).toBe('Gloss 1')
  await keyboard.type('wolf')
  await keyboard.press('Control+Enter')
  await sentence(app, 1).toEqual(['kano-ma dog-PL', 'wufa-si wolf-ACC', '[sab-et] [see-PST]'])
  await sentence(app, 2).toEqual([
    '[wufa-ma] [wolf-PL]',
    'wufa-si wolf-ACC',
    '[ni-dum-o] [NEG-carry-PRS]',
  ])
  await focused(app).toBe('sabet')
  await keyboard.press('z')
  await sentence(app, 3).toContain('[wufa-si] [???-ACC]')
  await keyboard.press('ArrowLeft')
  await keyboard.press('Space')
  await focused(app).toBe('Gloss 1')
  await keyboard.type('wo')
  await app.page.getByRole('listbox', { name: 'Completions' }).getByText('wolf').waitFor()
  await keyboard.press('ArrowDown')
  await keyboard.press('Enter')
  await sentence(app, 3).toContain('[wufa-si] [wolf-ACC]')

  // Joining and splitting have the morphs glossed anew.
  await focused(app).toBe('sabet')
  await keyboard.press('Space')
  await focused(app).toBe('Morph 1')
  const toEnd = process.platform === 'darwin' ? 'Meta+ArrowRight' : 'End'
  for (const key of [toEnd, 'Delete']) await keyboard.press(key)
  await expect.poll(() => app.field('Morph 1').inputValue(), PATIENCE).toBe('sabet')
  await expect.poll(() => app.field('Gloss 1').inputValue(), PATIENCE).toBe('???')
  await keyboard.press('-')
  await expect.poll(() => app.field('Gloss 2').inputValue(), PATIENCE).toBe('PST')
  await app.field('Gloss 1').fill('look at')
  await keyboard.press('Enter')
  await focused(app).toBe('wufama')
  await keyboard.press('1')
  await focused(app).toBe('wufasi')
  await keyboard.press('Shift+Enter')
  await focused(app).toBe('pesa')
  await sees(app, '6 of 9 words confirmed')
  for (const key of ['ArrowUp', 'Backspace']) await keyboard.press(key)
  await sentence(app, 2).toContain('[wufa-ma] [wolf-PL]')

  await keyboard.press('ArrowUp')
  await app.click('for LaTeX')
  await sees(app, 'Copied to the clipboard.')
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /kano-ma wufa-si sab-et[^]*wolf-\\textsc\{acc\}[^]*dogs saw a wolf/,
  )
  await app.click('Export…')
  await sees(app, 'suggested glosses for 4 words')
  const lines = readFileSync(await exported(app, 'Save anyway…', 'glossed.txt'), 'utf8').split('\n')
  expect(lines.slice(5, 9)).toEqual([
    '\\t wufama wufasi nidumo',
    '\\m wufa-ma wufa-si ni-dum-o',
    '\\g wolf-PL wolf-ACC NEG-carry-PRS',
    '\\l wolves',
  ])

  await app.click('Retrain with your tags')
  await sees(app, 'trained on 185 tokens')
  await sentence(app, 3).toEqual(['[pesa] [fish]', '[wufa-si] [wolf-ACC]', '[lek-o] [want-PRS]'])
})

test('a slip in the corpus is found by a model that did not see it, and mended with one key', async () => {
  const app = await withGlosser(glossedText().replace('\\g river-PL', '\\g river-ACC'))
  await app.click('Fill in the training corpus')
  await app.field('Go through').selectOption({ label: 'Likely slips in what is confirmed' })
  await expect
    .poll(async () => (await app.table('Likely slips')).map((row) => row.slice(0, 4)), PATIENCE)
    .toEqual([['2', 'mirama', 'river ACC', 'river PL']])
  await app.click('Next word')
  await focused(app).toBe('mirama')
  await app.page.keyboard.press('1')
  await sentence(app, 2).toContain('mira-ma river-PL')
  await sees(app, '0 words where a model')
})

test('several models fill in a right-to-left text, a column each, for one export', async () => {
  const words = [
    ['ילדים', 'ילד', 'NOUN', 'Number=Plur'],
    ['כותבים', 'כותב', 'VERB', 'Number=Plur'],
    ['מכתב', 'מכתב', 'NOUN', 'Number=Sing'],
  ]
  const rows = words.map(([word, lemma, tag, features], at) =>
    [at + 1, word, lemma, tag, '_', features, '_', '_', '_', '_'].join('\t'),
  )
  const app = await launch()
  for (const [column, learner] of [
    ['LEMMA', 'Lemmatiser'],
    ['FEATS', 'TnT'],
    ['UPOS', 'TnT'],
  ]) {
    await importFile(
      app,
      scratchFile(`${column}.conllu`, `${rows.join('\n')}\n\n`.repeat(5)),
      column,
    )
    await app.menu('View', 'Models')
    if (column !== 'LEMMA') await app.click('All models')
    await train(app, learner)
    await sees(app, `predicting “${column}”`)
  }
  await app.click('Tag a text')
  await app.field('Type or paste').fill('ילדים כותבים מכתב')
  await app.click('Tag this text')
  await app.page.getByRole('checkbox', { name: /^FEATS/ }).check()
  await sentence(app, 1).toContain('[NOUN] [Number=Sing]')
  await app.page.getByRole('checkbox', { name: /^LEMMA/ }).check()
  await sentence(app, 1).toContain('[VERB] [Number=Plur] [כותב]')

  await app.click('Next word')
  await app.page.keyboard.press('ArrowLeft')
  await focused(app).toBe('כותבים')
  await app.field('LEMMA').fill('כתב')
  await app.page.keyboard.press('Enter')
  await sentence(app, 1).toContain('VERB Number=Plur כתב')
  await app.click('Export…')
  await sees(app, 'The models have suggested 6 tags')
  const text = readFileSync(await exported(app, 'Save anyway…', 'filled.conllu'), 'utf8')
  expect(text.split('\n').filter((line) => /^\d/.test(line))).toEqual(
    rows.map((row) => row.replace('\tכותב\t', '\tכתב\t')),
  )
})
