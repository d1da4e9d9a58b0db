// What the keys do on a word of the text.
import type { TextToken } from '../../core/tagging/page'
import type { Correction } from '../../core/tagging/texts'
import { UNKNOWN_GLOSS } from '../../sdk'
import { accepting, isGuessed, lacksMeaning, settling, takingBack } from './changes'
import type { Editing } from './editing'
import { choicesFor, type Choice } from './choices'

export const KEYS = [
  ['Enter', 'Accept the word, and go on'],
  ['Ctrl+Enter', 'Accept it and every like word'],
  ['Shift+Enter', 'Accept the sentence'],
  ['1 to 9', 'Pick that analysis; with Ctrl, for every like word'],
  ['Space', 'Type your own; Escape comes back'],
  ['Arrows', 'Another word or sentence'],
  ['N', 'Go on without accepting'],
  ['Backspace', 'Take back what you set'],
  ['Z', 'Undo the last change'],
] as const

/** Gives whether the key meant anything. Letters and digits go by their place, so any layout has them. */
export function press(editing: Editing, token: TextToken, event: KeyboardEvent): boolean {
  const { key, code, shiftKey, altKey } = event
  const toAll = event.ctrlKey || event.metaKey
  const [, digit] = /^(?:Digit|Numpad)([1-9])$/.exec(code) ?? []
  const ahead = getComputedStyle(event.currentTarget as Element).direction === 'rtl' ? -1 : 1
  if (key === 'Enter') accept(editing, token, shiftKey, toAll)
  else if (digit && !altKey)
    pick(editing, token, choicesFor(editing, token)[Number(digit) - 1], toAll)
  else if (toAll || altKey) return false
  else if (key === 'ArrowRight' || key === 'ArrowLeft')
    editing.step(key === 'ArrowRight' ? ahead : -ahead, 'word')
  else if (key === 'ArrowDown' || key === 'ArrowUp')
    editing.step(key === 'ArrowDown' ? 1 : -1, 'sentence')
  else if (key === 'Backspace' || key === 'Delete') void editing.correct(takingBack(token))
  else if (code === 'KeyN') void editing.goOn(true)
  else if (code === 'KeyZ') void editing.undo()
  else return false
  return true
}

export function pick(editing: Editing, token: TextToken, choice?: Choice, toAll = false): void {
  if (!choice) return
  const { model, cells } = choice
  void editing.correct(settling(model, token, cells), toAll)
  const others = editing.models.filter((other) => other.column !== model.column)
  if (choice.tag.includes(UNKNOWN_GLOSS)) editing.choose(token.row, 'form')
  else if (isGuessed(editing.models, token) && others.some(({ column }) => !token.settled[column]))
    editing.choose(token.row)
  else void editing.goOn()
}

/** A stem without a meaning is left for the user to gloss. */
export function acceptingAll({ models }: Editing, tokens: readonly TextToken[]): Correction[] {
  return tokens.flatMap((token) => (lacksMeaning(models, token) ? [] : accepting(models, token)))
}

function accept(editing: Editing, token: TextToken, isSentence: boolean, toAll: boolean): void {
  const { models, sentence, slips } = editing
  const tokens = isSentence && sentence ? sentence.tokens : [token]
  // To accept a likely slip is to say that it is none.
  const kept = models.flatMap((model) =>
    editing.order === 'slips' &&
    slips?.some(({ row, column }) => row === token.row && column === model.column)
      ? settling(model, token, token.settled)
      : [],
  )
  void editing.correct([...kept, ...acceptingAll(editing, tokens)], toAll && !isSentence)
  const unknown = tokens.find((one) => lacksMeaning(models, one))
  if (unknown) return editing.choose(unknown.row, 'form')
  editing.choose(tokens[tokens.length - 1].row)
  void editing.goOn()
}
