/** A sheet does not know its languages, so by default an item has the code for "undetermined". */
export function itemXml(type: string, text: string, language = 'und'): string {
  return text === ''
    ? ''
    : `<item type="${type}" lang="${escaped(language)}">${escaped(text)}</item>`
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
