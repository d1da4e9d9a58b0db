import { strToU8, unzipSync, zipSync } from 'fflate'
import writeWorkbook from 'write-excel-file/universal'

const blob = await writeWorkbook([['a']]).toBlob()
const parts = unzipSync(new Uint8Array(await blob.arrayBuffer()))

export function cellXml(address: string, text: string) {
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`
}

/** A workbook whose one sheet has these rows, given as XML. */
export function workbookOf(rows: string) {
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`)
  return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet })
}
