import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { formatsForDataset } from '../../../src/core/formats/write/suiting'
import { readRequested } from '../../../src/runner/datasets/sources'
import { OpenModel } from '../../../src/runner/models/open-model'
import { textPage } from '../../../src/runner/texts/page'
import { correctedCorpus, readText, writeText } from '../../../src/runner/texts/texts'
import { corrected } from '../../support/texts'
import { rowsOf as tableAt } from '../../support/app-steps'
import { kindred, kindredJson } from '../../support/command'
import { conlluFaults, conlluOf } from '../../support/corpora'
import { registry } from '../../support/learning'
import { read } from '../../support/reading'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { recipeOf } from '../../support/sheets'

const at = (name: string) => ({ name, bytes: readFileSync(name) })
const recipe = (...steps) => ['--recipe', scratchFile('r.json', JSON.stringify(recipeOf(...steps)))]
const lines = (...rows: string[]) =>
  `${rows.map((row) => (row.startsWith('#') ? row : row.replaceAll(' ', '\t'))).join('\n')}\n\n`

function run(args: string[], format: string) {
  const out = join(scratchFolder(), `out.${format}`)
  const result = kindred([...args, '--to', format, '--out', out])
  return { ...result, out, text: existsSync(out) ? readFileSync(out, 'utf8') : undefined }
}

function trained(corpus: string, ...more: string[]) {
  const out = join(scratchFolder(), 'm.kindred-model')
  kindredJson(['train', '--learner', 'most-frequent-tag', '--train', corpus, '--out', out, ...more])
  return out
}

describe('CoNLL-U', () => {
  const TREE = lines(
    '# newdoc id = a',
    '# text = Oh, im Haus.',
    '1 Oh _ INTJ _ _ 5 discourse 5:discourse SpaceAfter=No',
    '2 , _ PUNCT _ _ 1 punct 1:punct _',
    '3-4 im _ _ _ _ _ _ _ _',
    '3 in _ ADP _ _ 5 case 5:case _',
    '4 dem _ DET _ _ 5 det 5:det _',
    '4.1 ist _ AUX _ _ _ _ 5:cop _',
    '5 Haus _ NOUN _ _ 0 root 0:root SpaceAfter=No',
    '6 . _ PUNCT _ _ 5 punct 5:punct _',
  )
  const tree = scratchFile('a.conllu', TREE)
  const without = (...values: string[]) =>
    recipe(['filter', { action: 'left-out', column: 'UPOS', values }])

  test('without its punctuation has its heads, ranges, empty nodes and text to match', () => {
    expect(run(['convert', tree, ...without('PUNCT')], 'conllu').text).toBe(
      lines(
        '# newdoc id = a',
        '# text = Oh im Haus',
        '1 Oh _ INTJ _ _ 4 discourse 4:discourse _',
        '2-3 im _ _ _ _ _ _ _ _',
        '2 in _ ADP _ _ 4 case 4:case _',
        '3 dem _ DET _ _ 4 det 4:det _',
        '3.1 ist _ AUX _ _ _ _ 4:cop _',
        '4 Haus _ NOUN _ _ 0 root 0:root _',
      ),
    )
  })

  test('keeps its trees if it was filtered on its way through a table', () => {
    const { out } = run(['convert', tree, ...without('PUNCT')], 'csv')
    const { text } = run(['convert', out], 'conllu')
    expect(text.match(/(?<=^\d(\t\S+){5}\t)\d/gm)).toEqual(['4', '4', '4', '0'])
    expect(conlluFaults(text)).toEqual([])
  })

  test('is refused if a word has lost its head, unless the trees are left out too', () => {
    const args = ['convert', tree, ...without('NOUN')]
    const { stderr, text } = run(args, 'conllu')
    expect(stderr).toContain('line 3: the head of "Oh" is word 5, which its sentence lacks')
    expect(text).toBeUndefined()
    expect(conlluFaults(run([...args, '--ignore=HEAD,DEPREL'], 'conllu').text)).toEqual([])
  })

  test('keeps its comments and multiword tokens when values are merged', () => {
    const merge = recipe(['merge-values', { column: 'UPOS', values: ['ADP', 'DET'], into: 'X' }])
    expect(run(['convert', tree, ...merge], 'conllu').text).toBe(TREE.replace(/ADP|DET/g, 'X'))
  })

  test.each([
    ['0\troot\t0', '1\tdep\t0', 'heads that form a circle'],
    ['5\tdet', '0\tdet', 'a sentence with two roots'],
    ['3-4', '3-9', 'the range 3-9'],
    ['NOUN', 'NOUN X', 'a space in UPOS ("NOUN X")'],
  ])('with %j made %j is not passed on', (from, to, cause) => {
    const broken = scratchFile('a.conllu', TREE.replace(from, to))
    expect(run(['convert', broken], 'conllu').stderr).toContain(`conllu cannot hold ${cause}`)
  })

  test('of several files is one, in which each is a document', () => {
    const files = ['one', 'two'].map((name) =>
      scratchFile(`${name}.conllu`, `# a = b\n${conlluOf('x/X')}`),
    )
    const { text, out } = run(['convert', ...files], 'conllu')
    expect([text.match(/# a = b/g).length, kindredJson(['inspect', out]).documents]).toEqual([2, 2])
  })

  test('gets no suggested relation that its heads rule out', () => {
    const model = trained(
      scratchFile('b.conllu', conlluOf('Oh/X/_/root in/X/_/case')),
      '--class=DEPREL',
    )
    const partly = scratchFile(
      'a.conllu',
      TREE.replace('\tdiscourse', '\t_').replace('\tcase', '\t_'),
    )
    const { text, stderr } = run(['tag', model, partly], 'conllu')
    expect(text).toBe(TREE.replace('\tdiscourse', '\t_'))
    expect(stderr).toContain('left out 1 suggestion for DEPREL')
  })

  test('refuses a tag with a space, and a tag that the corpus lacks is new', async () => {
    const model = new OpenModel(at(trained(tree)), registry)
    const corrections = new Map(['NOUN X', 'NOUN'].entries())
    const text = corrected(await readText(model, 'Oh Haus'), corrections)
    const [{ tokens }] = textPage([model], text, { start: 0, count: 1 }).sentences
    expect(tokens.map(({ novel }) => novel)).toEqual([['UPOS'], []])
    await expect(writeText([model], text, { format: 'conllu', name: 'b' })).rejects.toThrow(
      'a space in UPOS',
    )
  })
})

describe('FLEx', () => {
  const GUESS = ' analysisStatus="guessByStatisticalAnalysis"'
  const item = (type: string, text: string, status = '') =>
    `<item type="${type}" lang="${type === 'txt' ? 'apy' : 'en'}"${status}>${text}</item>`
  const morph = (...items: string[]) => `<morph>${items.join('')}</morph>`
  const morphemes = (morphs: string, status = '') => `<morphemes${status}>${morphs}</morphemes>`
  const word = (rest = '') => `<word guid="g">${item('txt', 'kosi')}${rest}</word>\n`
  const [stem, suffix] = [item('txt', 'kos'), item('txt', '-i')]
  const whole = word(
    morphemes(morph(stem, item('gls', 'go out')) + morph(suffix, item('gls', 'PST'))) +
      item('pos', 'v'),
  )
  const flex = (...words: string[]) =>
    `<document><interlinear-text guid="t"><paragraphs><paragraph><phrases><phrase><words>${whole}${words.join('')}</words>${item('gls', 'A translation')}</phrase></phrases></paragraph></paragraphs></interlinear-text></document>`
  const corpus = (...words: string[]) => scratchFile('a.flextext', flex(...words))
  const glosser = trained(corpus(), '--class', 'morph glosses')
  const [first, second] = ['go out', 'PST'].map((gloss) => item('gls', gloss, GUESS))

  test('gets its missing morph glosses as guesses, and nothing else changes', async () => {
    const words = [
      word(),
      word(morphemes(morph(stem) + morph(suffix))),
      word(morphemes('<morph/><morph/>')),
      word(item('pos', 'v')),
      word(morphemes(morph(stem))),
    ]
    const { text, stderr } = run(['tag', glosser, corpus(...words)], 'flextext')
    expect(text).toBe(
      flex(
        word(morphemes(morph(first) + morph(second), GUESS)),
        word(morphemes(morph(stem, first) + morph(suffix, second))),
        word(morphemes(morph(first) + morph(second))),
        word(item('pos', 'v') + morphemes(morph(first) + morph(second))),
        words[4],
      ),
    )
    expect(stderr).toContain('left out 1 suggestion with more or fewer parts')
    expect((await read('b.flextext', text)).rows).toEqual(
      (await read('a.flextext', flex(...words))).rows,
    )
  })

  test("tells the user's tags from the model's, also beside morphemes that FLEx has guessed", async () => {
    const guessed = (rest: string) => word(morphemes(morph(stem), ' analysisStatus="guess"') + rest)
    const model = new OpenModel(at(trained(corpus())), registry)
    const source = at(corpus(word(), word(), guessed(item('pos', 'v'))))
    const corrections = new Map([
      [2, 'n'],
      [3, 'v'],
    ])
    const text = corrected(await readText(model, { source, reading: {} }), corrections)
    const { files, warnings } = await writeText([model], text, { format: 'flextext', name: 'b' })
    expect(new TextDecoder().decode(files[0].bytes)).toBe(
      flex(
        word(item('pos', 'v', GUESS)),
        word(item('pos', 'n')),
        guessed(item('pos', 'v', ' analysisStatus="humanApproved"')),
      ),
    )
    expect(warnings).toEqual([
      'FLEx will not import the tag of 2 words, which have neither a gloss nor morphs.',
    ])
  })

  test('marks the suggestions for plain text too, and other formats say that they cannot', () => {
    const args = ['tag', trained(corpus()), scratchFile('new.txt', 'kosi kosi.')]
    expect(run(args, 'flextext').text).toContain(`<item type="pos" lang="und"${GUESS}>v</item>`)
    expect(run(args, 'conllu').stdout).toContain('which conllu cannot mark as unconfirmed')
  })

  test('refuses glosses that do not pair off with the morphs, and a format with no place for them', () => {
    const merge = recipe([
      'merge-values',
      { column: 'morph glosses', values: ['go\u00a0out PST'], into: 'left' },
    ])
    expect(run(['convert', corpus(), ...merge], 'flextext').stderr).toContain('"kosi" has 2 morphs')
    expect(run(['tag', glosser, corpus()], 'conllu').stderr).toContain('no free place for the tags')
  })

  test('says what another format leaves out', () => {
    const { stderr } = run(['convert', corpus()], 'csv')
    expect(stderr).toContain('csv does not keep translations')
    expect(stderr).toContain('any citation forms')
  })
})

describe('a corpus in another format', () => {
  const text = ['a', 'b', 'a']
    .map((id) => `# newdoc id = ${id}\n${conlluOf('1/NUM 2/NUM', `NA/X ${id}/X`)}`)
    .join('')
  const corpus = scratchFile('a.conllu', text)

  test.each(['conll', 'csv', 'tsv', 'xlsx'])(
    'gives the same folds and scores from %s',
    (format) => {
      const predictionsOf = (file: string) => {
        const out = scratchFile('p.tsv', '')
        const args = ['--train', file, '--folds=2', '--group-by=document', '--predictions', out]
        kindredJson(['evaluate', '--learner=tnt', ...args])
        return tableAt(out).map(({ fold, gold, predicted }) => [fold, gold, predicted])
      }
      const { out } = run(['convert', corpus], format)
      const { sentences, documents, columns } = kindredJson(['inspect', out])
      expect([sentences, documents]).toEqual([6, 2])
      expect(columns.map(({ name }) => name).join()).toBe(
        'word,ID,LEMMA,XPOS,FEATS,HEAD,DEPREL,DEPS,MISC,UPOS',
      )
      expect(predictionsOf(out)).toEqual(predictionsOf(corpus))
    },
  )

  test('trains a tagger for plain text from a table too', () => {
    const words = scratchFile('a.conllu', conlluOf("we/P do/V n't/A ,/Z"))
    const model = trained(run(['convert', words], 'csv').out)
    const { text } = run(
      ['tag', model, scratchFile('new.txt', "we don't, we\ndo, we do\n")],
      'slash',
    )
    expect(text).toBe("we/P do/V n't/A ,/Z we/P do/V ,/Z we/P do/V\n")
  })

  test('comes back with its header retyped and its columns moved', async () => {
    const { names, starts } = await read(
      'a.csv',
      'ID;Kindred Sentence;WORD;tag\n1;1;a;X\n2;1;b;X\n1;2;c;X\n',
    )
    expect([names, starts]).toEqual([
      ['word', 'ID', 'tag'],
      [0, 2, 3],
    ])
  })

  test('is refused once a spreadsheet has sorted its rows', async () => {
    const sorted = 'kindred_sentence;word;tag\n1;a;X\n2;b;X\n1;c;X\n'
    await expect(read('a.csv', sorted)).rejects.toThrow('line 4: this row is not with the rest')
  })

  test('keeps its documents when it is retrained on', async () => {
    const model = new OpenModel(at(trained(corpus)), registry)
    const added = corrected(await readText(model, 'ox'), [[0, 'X']])
    const file = await correctedCorpus(model, { source: at(corpus), reading: {} }, [added])
    const { documents } = (await readRequested(file)).sheet
    expect(documents.map(({ name }) => name)).toEqual(['a', 'b', 'a', 'Your text'])
  })
})

describe('windows over letters', () => {
  const entries = ['kata,kat+a', 'Kata,Kat+a', 'mori,mor+i', 'mori,mo+ri', 'sun,sun', 'pela,pel+a']
  const words = scratchFile('a.csv', `word,analysis\n${entries.join('\n')}\n`)
  const args = ['convert', words, ...recipe(['morphs', { left: 1, right: 1 }])]

  test.each(['csv', 'tsv', 'xlsx'])(
    'keep each word, and its copies, in one fold from %s',
    (format) => {
      const { out } = run(args, format)
      const predictions = join(dirname(out), 'p.tsv')
      const options = ['--learner=ib1', '--train', out, '--folds=4', '--predictions', predictions]
      kindredJson(['evaluate', ...options])
      const folds = new Set(
        tableAt(predictions).map(({ fold, word }) => `${word.toLowerCase()} ${fold}`),
      )
      expect([...folds].map((one) => one.split(' ')[0]).sort()).toEqual([
        'kata',
        'mori',
        'pela',
        'sun',
      ])
      expect(kindredJson(['inspect', out]).ignored).toEqual(['word', 'original'])
    },
  )

  test('train a model from their table, which needs no word to predict', () => {
    const model = join(scratchFolder(), 'm.kindred-model')
    kindredJson(['train', '--learner=ib1', '--train', run(args, 'csv').out, '--out', model])
    const [windows, out] = [scratchFile('new.csv', 't,a,_\n'), scratchFile('p.tsv', '')]
    expect(kindred(['predict', model, windows, '--predictions', out]).status).toBe(0)
    expect(tableAt(out).map(({ predicted }) => predicted)).toEqual(['+'])
  })

  test.each(['arff', 'c45', 'timbl', 'columns'])(
    'say that %s cannot keep their words',
    (format) => {
      expect(run(args, format).stderr).toContain('does not keep which rows belong together ("word"')
    },
  )

  test.each(['conll', 'conllu', 'flextext', 'slash', 'text'])('are no corpus for %s', (format) => {
    expect(run(args, format)).toMatchObject({
      text: undefined,
      stderr: expect.stringContaining('These can: csv'),
    })
  })
})

test('the formats on offer suit the data', () => {
  const offered = (isCorpus: boolean, ...names: string[]) =>
    formatsForDataset({
      isCorpus,
      columns: names.map((name) => ({ name })),
      roles: { class: names.at(-1) },
    }).join(' ')
  expect(offered(false, 'a', 'b', 'c')).toBe('csv tsv xlsx arff c45 timbl columns')
  expect(offered(true, 'word', 'tag')).toBe(
    'csv tsv xlsx conll conllu conllup flextext toolbox eaf slash underscore vertical mbt dictionary text',
  )
  expect(offered(false, 'word', 'pronunciation')).toMatch(/columns lexicon dictionary$/)
  expect(offered(false, 'word', 'gender')).toMatch(/columns dictionary$/)
  expect(offered(false, 'Lemma', 'Features', 'Form')).toMatch(/columns unimorph$/)
  expect(offered(true, 'word', 'DEPREL')).not.toContain('flextext')
})
