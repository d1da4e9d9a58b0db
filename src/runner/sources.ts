import type { SourcePreview } from '../core/bridge'
import { readSource, readTestSource, type ReadSource } from '../core/formats/read'
import type { Reading, SourceFile } from '../core/formats/reading'
import { previewOf } from '../core/reports/preview'

export interface SourceRequest {
  readonly source: SourceFile
  readonly reading: Partial<Reading>
  /** For a test file: its training file. */
  readonly training?: Pick<ReadSource, 'reading' | 'sheet'>
}

export function readRequested({ source, reading, training }: SourceRequest): Promise<ReadSource> {
  return training
    ? readTestSource(
        source,
        { trailingWeight: training.reading.trailingWeight, ...reading },
        training,
      )
    : readSource(source, reading)
}

export async function previewSource(request: SourceRequest): Promise<SourcePreview> {
  return previewOf(await readRequested(request))
}
