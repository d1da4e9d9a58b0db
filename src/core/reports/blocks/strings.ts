/** Control codes have no place in a document, and XML cannot hold them in any form. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
}

/** For HTML and SVG, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

/** Its width in letters. Diacritics take none. */
export function widthOf(text: string): number {
  return text.replace(/\p{Mn}/gu, '').length
}

export function longest(strings: readonly string[]): number {
  return strings.reduce((most, text) => Math.max(most, widthOf(text)), 0)
}

/** At most `width` letters, with an ellipsis where any are left off. */
export function shortened(text: string, width: number): string {
  const letters = printable(text).match(/\P{Mn}\p{Mn}*/gu) ?? []
  return letters.length > width ? `${letters.slice(0, width - 1).join('')}…` : text
}

/** Lines of at most `width` letters, broken at spaces. A longer word stays whole. */
export function wrapped(text: string, width: number, measure = widthOf): string[] {
  const lines: string[] = []
  for (const word of printable(text).split(' ')) {
    const joined = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && measure(joined) <= width) lines[lines.length - 1] = joined
    else lines.push(word)
  }
  return lines
}
