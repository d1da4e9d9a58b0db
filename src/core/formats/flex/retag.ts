import type { Input } from '../codec'
import { itemXml } from './items'
import { parseInterlinear, textOf, type Element } from './words'

const ITEM_TYPES = new Map([
  ['tag', 'pos'],
  ['gloss', 'gls'],
])

/** FLEx has no analyses of punctuation, so it gets none. */
export function retag(
  { text, file }: Input,
  column: string,
  tags: readonly (string | undefined)[],
): string | undefined {
  const type = ITEM_TYPES.get(column)
  if (!type) return undefined
  const { words } = parseInterlinear(text, file)
  const languageOf = languagesIn(words, type)
  const pieces: string[] = []
  let copied = 0
  words.forEach((word, row) => {
    const tag = tags[row]
    if (tag === undefined || !textOf(word, 'txt')) return
    const { start, end, language } = word.items.get(type) ?? {
      start: word.filledTo,
      end: word.filledTo,
    }
    pieces.push(text.slice(copied, start), itemXml(type, tag, languageOf(tag) ?? language))
    copied = end
  })
  // The file is saved as UTF-8, whatever it was before.
  return (pieces.join('') + text.slice(copied)).replace(
    /^(<\?xml[^>]*encoding=["'])(?!utf-8)[\w-]+/i,
    '$1utf-8',
  )
}

/** FLEx knows a tag by its name in one language: the one that the file gives it, or gives the first tag. */
function languagesIn(words: readonly Element[], type: string): (tag: string) => string | undefined {
  const items = words.flatMap((word) => word.items.get(type) ?? []).filter(({ text }) => text)
  const languages = new Map(items.map(({ text, language }) => [text.normalize(), language]))
  return (tag) => languages.get(tag) ?? items.at(0)?.language
}
