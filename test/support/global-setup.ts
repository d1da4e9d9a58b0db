import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'

export default function setUp(project: TestProject) {
  // macOS reaches this folder by a link, and Windows may give it a short name, such as USER~1.
  const scratch = mkdtempSync(join(realpathSync.native(tmpdir()), 'kindred-'))
  project.provide('scratch', scratch)
  // Windows keeps a file until the last process that had it open has ended.
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 })
}
