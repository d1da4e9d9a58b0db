// Changes to an XML file that leave the rest of its text as it is.

/** Where something stands in the file's text. */
export interface Span {
  readonly start: number
  readonly end: number
}

export interface Edit extends Span {
  readonly xml: string
}

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** The white space before a place in the text. */
export function spaceBefore(text: string, place: number): string {
  let start = place
  while (/\s/.test(text[start - 1])) start--
  return text.slice(start, place)
}

/** With the white space before it. */
export function removal(text: string, { start, end }: Span): Edit {
  return { start: start - spaceBefore(text, start).length, end, xml: '' }
}

/** @param filledTo Where the element's last child ends, or else its opening tag. */
export function insertion(
  { name, filledTo, end }: { name: string; filledTo: number; end: number },
  xml: string,
): Edit {
  const isSelfClosing = filledTo === end
  return isSelfClosing
    ? { start: end - 2, end, xml: `>${xml}</${name}>` }
    : { start: filledTo, end: filledTo, xml }
}

/**
 * The text with its edits, to be saved as UTF-8 whatever it was before. An edit inside an earlier
 * one is passed over, but several may fill one element that was empty.
 */
export function edited(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = []
  let [copied, last] = [0, -1]
  for (const { start, end, xml } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start >= copied) {
      pieces.push(text.slice(copied, start), xml)
      last = start
    } else if (start === last && xml.startsWith('>'))
      pieces.push(pieces.pop()?.replace(/<\/\w+>$/, '') + xml.slice(1))
    copied = Math.max(copied, end)
  }
  const content = pieces.join('') + text.slice(copied)
  return content.replace(/^(<\?xml[^>]*encoding=["'])(?!utf-8)[\w-]+/i, '$1utf-8')
}
