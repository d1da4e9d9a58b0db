import type { Draft, Form } from '../../core/api'
import { checkedDraft } from '../../core/api/drafts'
import { formKey } from '../../core/api/bridge'
import type { Source } from '../../core/formats/reading'
import { ASIDE } from '../../runner/pool/tasks'
import type { StoreClient } from '../store/client'
import type { SourceIds } from '../store/content/drafts'
import type { ChosenFiles } from './chosen-files'
import { into, type Deferred } from './deferred'

interface Waiting {
  fields?: Draft['fields']
  readonly written: Promise<void>
}

/** The drafts of one project file. Each change is written at once, or as soon as the one before has been. */
export class DraftShelf {
  /** By form. A later change takes the place of one whose turn has not come. */
  private readonly waiting = new Map<string, Waiting>()
  private last: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly store: StoreClient,
    private readonly files: ChosenFiles,
  ) {}

  list(): Promise<Draft[]> {
    return this.inTurn(async () =>
      (await this.store.listDrafts()).flatMap((stored) => {
        for (const [ticket, id] of Object.entries(stored.sources))
          this.files.readmit(ticket, this.store, id)
        return checkedDraft(stored) ?? []
      }),
    )
  }

  /** Without fields, the draft is erased. */
  keep(form: Form, fields?: Draft['fields']): Promise<void> {
    const key = formKey(form)
    const change: Waiting = this.waiting.get(key) ?? {
      written: this.inTurn(() => {
        this.waiting.delete(key)
        return change.fields ? this.save({ form, fields: change.fields }) : this.erase(key)
      }),
    }
    change.fields = fields
    this.waiting.set(key, change)
    return change.written
  }

  /** Waits until every change so far has been written, or has failed. */
  async settle(): Promise<void> {
    await this.last
  }

  private async save(draft: Draft): Promise<void> {
    const { store, files } = this
    const content = JSON.stringify(draft)
    const held = await store.draftSources(formKey(draft.form))
    const sources: Record<string, number | Deferred<Source>> = {}
    for (const ticket of files.ticketsIn(content)) {
      // The form itself says why a file cannot be read, and the rest of the draft is still worth keeping.
      const source = held[ticket] ?? (await files.forStore(ticket, store).catch(() => undefined))
      if (source !== undefined) sources[ticket] = source
    }
    await this.release(Object.entries(held).filter(([ticket]) => !(ticket in sources)))
    try {
      const ids = Object.values(sources).filter((source) => typeof source === 'number')
      if (ids.length === Object.keys(sources).length)
        await store.saveDraft(draft.form, content, sources as SourceIds)
      else await files.pool.get(into(store).saveDraft(draft.form, content, sources), ASIDE)
    } catch (error) {
      await this.release(Object.entries(sources).filter(([ticket]) => !(ticket in held)))
      throw error
    }
  }

  private async erase(key: string): Promise<void> {
    await this.release(Object.entries(await this.store.draftSources(key)))
    await this.store.eraseDraft(key)
  }

  /** A discarded or unsaved draft may be sent again, so its tickets must outlast the project's copies. */
  private async release(sources: readonly [string, number | Deferred<Source>][]): Promise<void> {
    for (const [ticket, id] of sources)
      if (typeof id === 'number') await this.files.detach(ticket, this.store, id)
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.last.then(work)
    this.last = done.catch(() => undefined)
    return done
  }
}
