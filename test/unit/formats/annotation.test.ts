import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { readTestSource } from '../../../src/core/formats/read/read-source'
import { groupingColumn } from '../../../src/core/splits/groups'
import { decodeContent, encodeContent } from '../../../src/runner/models/file'
import { OpenModel } from '../../../src/runner/models/open-model'
import { textPage } from '../../../src/runner/texts/page'
import { correctedCorpus, readText } from '../../../src/runner/texts/texts'
import { corrected } from '../../support/texts'
import { rowsOf as tableAt } from '../../support/app-steps'
import { kindred, kindredJson } from '../../support/command'
import { conlluOf } from '../../support/corpora'
import { registry } from '../../support/learning'
import { file, read, rowsOf } from '../../support/reading'
import { scratchFile, scratchFolder } from '../../support/scratch'

const casePath = (name: string) => join(ROOT, 'test', 'cases', name)
const at = (name: string) => ({ name, bytes: readFileSync(name) })
const cellsOf = ({ names, rows }, name: string) => rows.map((row) => row[names.indexOf(name)])

function trained(corpus: string, ...more: string[]) {
  const out = join(scratchFolder(), 'm.kindred-model')
  kindredJson(['train', '--learner', 'most-frequent-tag', '--train', corpus, '--out', out, ...more])
  return out
}

const WALKS = conlluOf(
  'She/PRON/Case=Nom/nsubj went/VERB/Tense=Past/root to/ADP/_/case town/NOUN/Number=Sing/obl ./PUNCT/_/punct',
  'Yes/INTJ/_/root ./PUNCT/_/punct',
  'She/PRON/Case=Nom/nsubj went/VERB/Tense=Past/root too/ADV/Typo=Yes/advmod ./PUNCT/_/punct',
)

describe('an underscore in CoNLL-U', () => {
  test('is a value of FEATS for annotated words, and missing for the others', async () => {
    const partly = conlluOf('town/NOUN/_ ./PUNCT/_', 'went/VERB/Tense=Past by/_/_', 'Oh/_/_')
    const corpus = await read('a.conllu', WALKS + partly)
    expect(cellsOf(corpus, 'FEATS')).toEqual([
      ...['Case=Nom', 'Tense=Past', '_', 'Number=Sing', '_', '_', '_'],
      ...['Case=Nom', 'Tense=Past', 'Typo=Yes', '_'],
      ...[null, null, 'Tense=Past', null, null],
    ])
    for (const name of ['LEMMA', 'XPOS', 'DEPS', 'MISC'])
      expect(new Set(cellsOf(corpus, name))).toEqual(new Set([null]))
  })

  test('is a value of MISC in a file that uses that column', async () => {
    const text = conlluOf('a/X b/X', 'c/X').replace(/_\n/, 'SpaceAfter=No\n')
    expect(cellsOf(await read('a.conllu', text), 'MISC')).toEqual(['SpaceAfter=No', '_', '_'])
  })

  test('is learned, scored and predicted, unless it is to be missing', () => {
    const corpus = scratchFile('a.conllu', WALKS)
    const args = ['--learner', 'tnt', '--train', corpus, '--test', corpus, '--class', 'FEATS']
    expect(kindredJson(['evaluate', ...args]).correct).toBe(11)
    expect(kindredJson(['evaluate', ...args, '--underscore', 'missing']).correct).toBe(6)
    const [text, out] = [scratchFile('new.txt', 'She went to town.'), scratchFile('out.conllu', '')]
    kindred(['tag', trained(corpus, '--class', 'FEATS'), text, '--out', out])
    const features = readFileSync(out, 'utf8').match(/(?<=^\d(\t\S+){4}\t)\S+/gm)
    expect(features).toEqual(['Case=Nom', 'Tense=Past', '_', 'Number=Sing', '_'])
  })

  test('is in a test file what it is in the training file', async () => {
    const training = await read('a.conllu', WALKS, { underscore: 'missing' })
    const { sheet } = await readTestSource(file('b.conllu', WALKS), {}, training)
    expect(rowsOf(sheet)).toEqual(training.rows)
  })

  test('stays missing for a model of the first format', () => {
    const corpus = scratchFile('a.conllu', WALKS)
    const model = trained(corpus, '--class', 'FEATS')
    const readingOf = () => new OpenModel(at(model), registry).saved.pipeline.reading
    expect(readingOf().underscore).toBe('value')
    const { pipeline: preparation, ...rest } = decodeContent(at(model))
    writeFileSync(model, encodeContent({ ...rest, preparation }).fill(1, 15, 16))
    expect(readingOf().underscore).toBe('missing')
  })

  test('stays missing in a study folder of the first version, but not in a written study', () => {
    const corpus = scratchFile('a.conllu', WALKS)
    const sha256 = createHash('sha256').update(WALKS).digest('hex')
    const source = { file: 'a.conllu', sha256, reading: {} }
    const scored = (more: object) => {
      const datasets = [{ ...source, class: 'FEATS', test: source }]
      const [study, out] = [join(dirname(corpus), 'study.json'), scratchFolder()]
      writeFileSync(
        study,
        JSON.stringify({ version: 1, datasets, learners: [{ id: 'tnt' }], ...more }),
      )
      expect(kindred(['run', study, '--out', out, '--jobs', '1']).status).toBe(0)
      return tableAt(join(out, 'predictions.tsv')).filter(({ gold }) => gold).length
    }
    expect([scored({ madeWith: { kindred: '0.1.0', plugins: {} } }), scored({})]).toEqual([6, 11])
  })
})

describe('a repeated newdoc id', () => {
  const documentsIn = (...args: string[]) => kindredJson(['inspect', ...args]).documents
  const parted = ['a', 'b', 'a'].map((id) => `# newdoc id = ${id}\n${conlluOf('x/X')}`).join('')

  test('is one document, unless its parts are to stay apart', () => {
    const path = casePath('repeated-newdoc.conllu')
    expect([documentsIn(path), documentsIn(path, '--repeated-documents', 'apart')]).toEqual([1, 2])
    expect(documentsIn(scratchFile('a.conllu', parted))).toBe(2)
  })

  test('is one group, even with another document between its parts', async () => {
    const groups = async (chosen = {}) => {
      const { sheet } = await read('a.conllu', parted, chosen)
      return new Set(groupingColumn({ ...sheet, roles: sheet.defaultRoles }, 'document').codes).size
    }
    expect([await groups(), await groups({ repeatedDocuments: 'apart' })]).toEqual([2, 3])
  })
})

describe("FLEx's guesses", () => {
  const text = readFileSync(casePath('guess.flextext'), 'utf8')

  test('are no annotation, and are counted', async () => {
    const { rows, warnings } = await read('a.flextext', text)
    expect(rows).toEqual([
      ['kata', 'kata', null, null, 'g', 'n'],
      ['dabo', null, null, null, null, null],
    ])
    expect(warnings.join()).toContain('the analysis of 1 word is a guess')
    expect((await read('a.flextext', text, { unapproved: 'value' })).rows[1][5]).toBe('adv')
  })

  test.each(['guess', 'guessByHumanApproved', 'guessByStatisticalAnalysis'])(
    'may be single items, marked %s',
    async (status) => {
      const marked = text
        .replace('lang="en">g', `lang="en" analysisStatus="${status}">g`)
        .replace('>adv', ' analysisStatus="humanApproved">adv')
      const corpus = await read('a.flextext', marked)
      expect(cellsOf(corpus, 'gloss')).toEqual([null, null])
      expect(cellsOf(corpus, 'tag')).toEqual(['n', 'adv'])
    },
  )
})

describe('the tags of one column', () => {
  const corpus = scratchFile('a.conllu', WALKS)
  const given = { source: at(corpus), reading: {} }
  const relations = trained(corpus, '--class', 'DEPREL')
  const [ofTags, ofRelations] = [trained(corpus), relations].map(
    (model) => new OpenModel(at(model), registry),
  )
  const tagged = (model: string, path: string, ...more: string[]) => {
    const out = scratchFile('out.tsv', '')
    return { ...kindred(['tag', model, path, '--out', out, ...more]), out }
  }

  test.each([
    ['typed text', 'She went.'],
    ['a file without tags', { source: file('a.txt', 'She/ went/'), reading: { format: 'slash' } }],
  ])('that were confirmed in %s are refused by a model of another', async (_, chosen) => {
    const text = corrected(await readText(ofTags, chosen), [[0, 'PRON']])
    const refusal = 'for correcting "UPOS", but the model gives "DEPREL"'
    await expect(correctedCorpus(ofTags, given, [text])).resolves.toBeDefined()
    await expect(correctedCorpus(ofRelations, given, [text])).rejects.toThrow(refusal)
    expect(() => textPage([ofRelations], text, { start: 0, count: 1 })).toThrow(refusal)
  })

  test('are refused by a model whose other tags go by the same name', async () => {
    const [penn, own] = ['a/DT b/NN c/VB d/IN', 'a/det b/n c/v d/adp'].map((text) =>
      scratchFile('a.txt', text),
    )
    const [first, second] = [penn, own].map(
      (path) => new OpenModel(at(trained(path, '--format', 'slash')), registry),
    )
    const corrections = new Map(['DT', 'NN', 'VB', 'IN'].entries())
    const text = corrected(await readText(first, 'a b c d'), corrections)
    const source = { source: at(own), reading: { format: 'slash' } }
    await expect(correctedCorpus(second, source, [text])).rejects.toThrow('are not those that')
  })

  test('are not taken for those of a model of another', () => {
    const slash = scratchFile('a.txt', 'She/PRON went/')
    const { out } = tagged(relations, slash, '--format', 'slash')
    expect(tableAt(out).map(({ tag, DEPREL }) => [tag, DEPREL])).toEqual([
      ['PRON', 'nsubj'],
      ['', 'root'],
    ])
    const columns = scratchFile('a.conll', 'She PRON\nwent VERB\n')
    expect(tagged(relations, columns).stderr).toContain('its tags (PRON, VERB) are not those')
  })

  test('do not stand in for another when a corpus is written', () => {
    const out = scratchFile('out.flextext', '')
    kindred(['convert', corpus, '--class', 'DEPREL', '--to', 'flextext', '--out', out])
    expect(readFileSync(out, 'utf8')).toContain('>PRON<')
    expect(readFileSync(out, 'utf8')).not.toContain('nsubj')
  })

  test('are all that a treebank gives as a dictionary', () => {
    const args = ['--learner', 'tnt', '--train', corpus, '--test', corpus, '--class', 'DEPREL']
    const { status, stderr } = kindred(['evaluate', ...args, '--dictionary', corpus])
    expect([status, stderr.includes('lacks')]).toEqual([0, false])
  })
})
