import { computed, reactive } from 'vue'
import type { FileToRead } from '../../core/api/data'
import type { SourcePreview } from '../../core/formats/read/preview'
import type { Reading } from '../../core/formats/reading'
import { counted } from '../../core/wording'
import { api } from '../api'
import { useAnswer } from '../shared/requests'

export interface ReadFile {
  readonly preview?: SourcePreview
  readonly problem?: string
  readonly waiting: boolean
  /** What `ReadingForm` shows. */
  readonly form: { found?: Reading; sheets?: readonly string[]; waiting: boolean }
  /** The markers of a Toolbox file, or the tiers of an ELAN file. */
  readonly tiers?: readonly string[]
  /** Its size, for a heading. */
  readonly size: string
}

/** Reads a file again whenever the user's choices change. */
export function useReadFile(file: () => FileToRead & { datasetId?: number }): ReadFile {
  const { answer, problem, waiting } = useAnswer(() => api.data.preview(file()))
  // A file's other sheets or tiers stay on offer when one of them cannot be read.
  const sheets = computed<readonly string[] | undefined>((earlier) =>
    answer.value ? answer.value.sheets : earlier,
  )
  const tiers = computed<readonly string[] | undefined>((earlier) =>
    answer.value ? answer.value.tiers : earlier,
  )
  const form = computed(() => ({
    found: answer.value?.reading,
    sheets: sheets.value,
    waiting: waiting.value,
  }))
  const size = computed(() => {
    if (waiting.value) return 'Reading…'
    if (!answer.value) return 'It cannot be read like this.'
    const { rows, columns } = answer.value
    return `${counted(rows, 'row')} · ${counted(columns.length, 'column')}`
  })
  return reactive({ preview: answer, problem, waiting, form, tiers, size })
}
