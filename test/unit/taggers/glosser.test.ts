import { describe, expect, test } from 'vitest'
import { glosser } from '../../../plugins/glossing/glosser'
import { textColumn } from '../../../src/core/data/column'
import { seededRandom } from '../../../src/core/random'
import { UNTAGGED } from '../../../src/sdk'
import { checkedForms } from '../../../src/sdk/conformance/answers'

const COLUMNS = ['word', 'morphs', 'morph glosses', 'morph tags', 'tag', 'gloss']

/** A sentence is `word/morphs/glosses/morph tags/tag/gloss | … == translation`. */
function corpusOf(sentences: string[], { useMorphs = false } = {}) {
  const parted = sentences.map((sentence) => sentence.split(' == '))
  const tokens = parted.map(([text]) => text.split(' | ').map((token) => token.split('/')))
  const [word, ...others] = COLUMNS.map((name, at) =>
    textColumn(
      name,
      tokens.flat().map((cells) => cells[at] ?? ''),
    ),
  )
  let end = 0
  return {
    rows: word.codes.length,
    features: useMorphs ? [word, others[0]] : [word],
    sentenceStarts: Int32Array.of(0, ...tokens.map(({ length }) => (end += length))),
    annotation: others.slice(Number(useMorphs)).filter(({ values }) => values.some(Boolean)),
    translations: parted.map(([, translation = '']) => translation),
    glosses: others[1],
  }
}

function labelled(sentences: string[], options = {}) {
  const { glosses, annotation, ...corpus } = corpusOf(sentences, options)
  const codes = glosses.codes.map((code) => (glosses.values[code] ? code : UNTAGGED))
  return {
    ...corpus,
    annotation: annotation.filter((column) => column !== glosses),
    classes: { ...glosses, codes },
    morphLexicon: options.lexicon,
  }
}

const context = () => ({ random: seededRandom(3), progress() {}, note() {} })

function asking(model, options = {}) {
  const all = (sentence: string) =>
    [...glosser.predict(model, corpusOf([sentence], options), context())].map(checkedForms)
  const best = (sentence: string, at = 0) => {
    const { forms, annotation } = all(sentence)[at]
    return { glosses: forms[0][0], probability: forms[0][1], ...annotation[0] }
  }
  const taught = (...sentences: string[]) =>
    asking(glosser.withExamples(model, labelled(sentences, options), context()), options)
  return { model, all, best, taught }
}

function trained(sentences: string[], options = {}) {
  const settings = { translations: false, names: false, ...options.settings }
  return asking(glosser.train(labelled(sentences, options), settings, context()), options)
}

const NOUNS = { tamak: 'house', lorik: 'dog', senuk: 'river', pelin: 'stone', domar: 'tree' }
const VERBS = { vesh: 'see', gurb: 'carry', holt: 'find' }

/** A final k is voiced before a vowel. */
function noun(stem: string, gloss: string, ending = '', category = '') {
  if (!ending) return `${stem}/${stem}/${gloss}/n/n`
  const shape = /^[aeiou]/.test(ending) ? stem.replace(/k$/, 'g') : stem
  return `${shape}${ending}/${stem} -${ending}/${gloss} ${category}/n sfx/n`
}

const verb = (stem: string, gloss: string) =>
  `mu${stem}ta/mu- ${stem} -ta/3SG ${gloss} PST/pfx v sfx/v`

/** Forty words, in which "stone" never has the locative. */
const TEXT = Object.entries(NOUNS).flatMap(([stem, gloss], at) => {
  const [one, other] = [at, at + 1].map((place) => verb(...Object.entries(VERBS)[place % 3]))
  const located = gloss === 'stone' ? noun(stem, gloss) : noun(stem, gloss, 'da', 'LOC')
  return [
    `${noun(stem, gloss, 'im', 'PL')} | ${located} | ${one} | .`,
    `${noun(stem, gloss)} | ${noun(stem, gloss, 'su', 'DAT')} | ${other} | .`,
  ]
})
const small = trained(TEXT)

test('a phrase that the corpus has gets its glosses, though its word mostly has another', () => {
  const word = (form: string, gloss = form) => `${form}/${form}/${gloss}`
  const phrase = (at: number, gloss: string) =>
    [word(`a${at}`), word(`b${at}`), word('ki', gloss), word(`c${at}`)].join(' | ')
  const phrases = Array.from({ length: 30 }, (_, at) => phrase(at, at % 3 ? 'this' : 'and'))
  const { best } = trained([...phrases, ...phrases, phrase(99, 'and')])
  expect([best('a99 | b99 | ki | c99', 2).glosses, best('x | y | ki | z', 2).glosses]).toEqual([
    'and',
    'this',
  ])
})

describe('a new word', () => {
  test('is cut into known morphs, with their tags and its own', () => {
    expect(small.best('pelinda')).toMatchObject({
      glosses: 'stone LOC',
      morphs: 'pelin -da',
      'morph tags': 'n sfx',
      tag: 'n',
    })
  })

  test('gets the underlying form of a changed stem', () => {
    expect(small.best('tamagimda')).toMatchObject({
      glosses: 'house PL LOC',
      morphs: 'tamak -im -da',
    })
  })

  test('may have a stem in a shape that only like stems have shown', () => {
    const { best } = trained([...TEXT, noun('burak', 'boat')])
    expect(best('buragim')).toMatchObject({ glosses: 'boat PL', morphs: 'burak -im' })
  })

  test('with an unknown stem keeps its own stretch, has its affixes glossed, and is unlikely to be right', () => {
    const answer = small.best('Muzoxpta')
    expect(answer).toMatchObject({ glosses: '3SG ??? PST', morphs: 'mu- zoxp -ta', tag: 'v' })
    expect(answer['morph tags']).toBe('pfx _ sfx')
    expect(answer.probability).toBeLessThan(0.05)
  })

  test('is not taken for a chain of affixes', () => {
    expect(small.best('sudatamu').glosses).toContain('???')
  })

  test('is read without its capital and the punctuation on it', () => {
    expect(small.best('«Pelinda»,').glosses).toBe('stone LOC')
  })

  test.each([
    ['집에/집 -에/house LOC', '집을/집 -을/house ACC', '물을/물 -을/water ACC', '물에', '물 -에'],
    ['घरमें/घर -में/house LOC', 'घरको/घर -को/house ACC', 'जलको/जल -को/water ACC', 'जलमें', 'जल -में'],
    ['𐌲𐌰𐌹/𐌲𐌰 -𐌹/house LOC', '𐌲𐌰𐌽/𐌲𐌰 -𐌽/house ACC', '𐍅𐍉𐌽/𐍅𐍉 -𐌽/water ACC', '𐍅𐍉𐌹', '𐍅𐍉 -𐌹'],
  ])('is cut in the script of %s', (first, second, third, word, morphs) => {
    expect(trained([first, second, third]).best(word)).toMatchObject({
      glosses: 'water LOC',
      morphs,
    })
  })

  test('may have a zero morph and a clitic', () => {
    const bare = Object.entries(NOUNS).map(([stem, gloss]) => `${stem}/${stem} -Ø/${gloss} ABS`)
    const more = bare.map((cells) => cells.replace(/\/(.*)\/(.*)/, 'ka/$1 =ka/$2 FOC'))
    const { best } = trained([...bare, ...more.slice(1)])
    expect(best('tamakka')).toMatchObject({ glosses: 'house ABS FOC', morphs: 'tamak -Ø =ka' })
  })

  test('is cut although the corpus has no morphs', () => {
    const glossesAlone = TEXT.map((text) =>
      text.replaceAll(/(\w+)\/[^/]+\/([^/]+)\/[^|]+\w/g, '$1//$2'),
    )
    expect(trained(glossesAlone).best('pelinda')).toMatchObject({
      glosses: 'stone LOC',
      morphs: 'pelin da',
    })
  })

  test('is its own gloss only if it is a name, and that is asked for', () => {
    const names = ['Anu', 'Berit', 'Koyo', 'Ziva', 'Ebbo', 'Wiru'].map(
      (name) => `${name}/${name}/${name}`,
    )
    const text = TEXT.map((sentence, at) => `${sentence} | ${names[at] ?? '.'}`)
    expect(trained(text).best('tamak | Oxo', 1).glosses).toBe('???')
    const { best } = trained(text, { settings: { names: true } })
    expect([best('tamak | Oxo', 1).glosses, best('tamak | oxo', 1).glosses]).toEqual(['Oxo', '???'])
  })
})

describe('awkward corpora', () => {
  test('punctuation is glossed only where the corpus glosses it', () => {
    expect(small.all('tamak | !')[1].forms).toEqual([])
    expect(trained([...TEXT, ',/,/,']).best('tamak | !', 1).glosses).toBe('!')
  })

  test.each(['???', '_', '***'])('%s is never learned as a meaning', (blank) => {
    const { all, model } = trained([...TEXT, ...Array(3).fill(`zorpim/zorp -im/${blank} PL`)])
    const [{ forms }] = all('zorpim')
    expect(forms[0]).toEqual(['??? PL', 0.01])
    expect(JSON.stringify(glosser.views(model))).not.toContain('zorp"')
  })

  test('a word whose morphs and glosses disagree in number is remembered whole', () => {
    const { best } = trained([...TEXT, 'kanto/kan -to/nowhere'])
    expect(best('kanto')).toMatchObject({ glosses: 'nowhere', morphs: 'kan -to' })
  })

  test('any text is a word, however long', () => {
    const long = 'tamak'.repeat(2000)
    const { best } = trained([
      ...TEXT,
      '__proto__/__proto__/constructor',
      `${long}/${long} -im/long PL`,
    ])
    expect([best('__proto__').glosses, best(long).glosses]).toEqual(['constructor', 'long PL'])
    expect(best(`${long}da`).glosses).toBe('???')
  })

  test('a corpus without any gloss gives unknown stems', () => {
    expect(trained(['tamak | lorik']).best('tamak').glosses).toBe('???')
  })
})

describe('context', () => {
  const [ONE, MANY] = ['sa/sa/one', 'sa/sa/many']
  const agreeing = Array.from({ length: 60 }, (_, at) =>
    at % 2 ? `${ONE} | bo/b -o/eat SG` : `${MANY} | bi/b -i/eat PL`,
  )
  const homonyms = Array.from({ length: 60 }, (_, at) =>
    at % 2 ? 'ki/ki/fish | na/na/net' : 'ki/ki/hair | na/na/comb',
  )

  test('the next word chooses between glosses', () => {
    const { best } = trained(agreeing)
    expect([best('sa | bo').glosses, best('sa | bi').glosses]).toEqual(['one', 'many'])
    expect(best('sa | bo').probability).toBeGreaterThan(0.8)
  })

  test('a settled neighbour does, on either side', () => {
    const { best } = trained(homonyms)
    expect(['net', 'comb'].map((gloss) => best(`ki | na//${gloss}`).glosses)).toEqual([
      'fish',
      'hair',
    ])
    expect(['fish', 'hair'].map((gloss) => best(`ki//${gloss} | na`, 1).glosses)).toEqual([
      'net',
      'comb',
    ])
  })

  test('where nothing tells, the probability is about a half', () => {
    const { probability } = trained(homonyms).best('ki | na')
    expect(Math.abs(probability - 0.5)).toBeLessThan(0.15)
  })

  test('the translation does, but only if it is asked for', () => {
    const text = homonyms.map((sentence, at) => `${sentence} == ${at % 2 ? 'a fish' : 'her hair'}`)
    const answers = ({ best }) =>
      ['Fishes!', 'Hair.'].map((said) => best(`ki | na == ${said}`).glosses)
    expect(answers(trained(text, { settings: { translations: true } }))).toEqual(['fish', 'hair'])
    expect(new Set(answers(trained(text))).size).toBe(1)
  })
})

describe('what is given', () => {
  test('given morphs are glossed, and a word without them is cut', () => {
    const { best } = trained(TEXT, { useMorphs: true })
    expect(best('xyz/lorik -im').glosses).toBe('dog PL')
    expect(best('pelinda/pelinda').glosses).toBe('???')
    expect(best('pelinda')).toMatchObject({ glosses: 'stone LOC', morphs: 'pelin -da' })
  })

  test('every answer agrees with settled morphs', () => {
    const [{ forms, annotation }] = small.all('tamakda/tamakd -su')
    expect(forms[0][0]).toBe('??? DAT')
    expect(annotation.map(({ morphs }) => morphs)).toEqual(forms.map(() => 'tamakd -su'))
  })

  test('settled glosses are the answer, and get their morphs', () => {
    const [{ forms, annotation }] = small.all('tamakda//house LOC')
    expect([forms, annotation[0].morphs]).toEqual([[['house LOC', 1]], 'tamak -da'])
  })

  test('a settled tag chooses the gloss, and a whole gloss comes only from the same analysis', () => {
    const { best } = trained([...TEXT, 'ru/ru/fly/n/n/a fly', 'ru/ru/run/v/v/runs'])
    expect(best('ru////v')).toMatchObject({ glosses: 'run', gloss: 'runs' })
    expect(best('ru////n')).toMatchObject({ glosses: 'fly', gloss: 'a fly' })
    expect(best('ruim')).not.toHaveProperty('gloss')
  })

  test('a lexicon gives stems and shapes that the corpus lacks', () => {
    const lexicon = [{ morph: 'wabu', shapes: ['wopp'], gloss: 'wild pig', tag: 'n' }]
    expect(trained(TEXT, { lexicon }).best('woppim')).toMatchObject({
      glosses: 'wild\u00a0pig PL',
      morphs: 'wabu -im',
      'morph tags': 'n sfx',
    })
  })
})

describe('a correction', () => {
  test('gives its stem to other words, and leaves the first model as it was', () => {
    const { best } = small.taught('zarukda/zaruk -da/cloud LOC | tamak')
    const glosses = ['zarukda', 'zaruksu', 'zarugim'].map((word) => best(word).glosses)
    expect(glosses).toEqual(['cloud LOC', 'cloud DAT', 'cloud PL'])
    expect(small.best('zarukda').glosses).toBe('??? LOC')
  })

  test('prevails for a rare word, and not at once for a frequent one', () => {
    const withTokens = (count: number) =>
      trained([...TEXT, ...Array(count).fill('ob/ob/water')])
        .taught('ob/ob/rain')
        .best('ob').glosses
    expect([withTokens(3), withTokens(40)]).toEqual(['rain', 'water'])
  })
})

test('the model reads as a lexicon', () => {
  const [stems, affixes] = glosser.views(small.model)
  expect(stems.rows).toContainEqual([
    'tamak',
    'house',
    'n',
    'tamak, tamag',
    4,
    4,
    'tamagim, tamakda, tamak',
  ])
  expect(affixes.rows.map(([morph]) => morph).sort()).toEqual(['-da', '-im', '-su', '-ta', 'mu-'])
  expect(glosser.summarise(small.model).size).toBe(13)
})

test('an explanation has the predicted analyses, each with its reason', () => {
  const [analyses, morphs] = glosser.explain(
    small.model,
    corpusOf(['tamak | pelinda']),
    context(),
    1,
  )
  const { forms } = small.all('tamak | pelinda')[1]
  expect(analyses.rows.map(([, glosses]) => glosses)).toEqual(forms.map(([glosses]) => glosses))
  expect(analyses.rows[0][3]).toContain('made of known morphs')
  expect(morphs.rows.map(([, morph]) => morph)).toEqual(['pelin', '-da'])
})
