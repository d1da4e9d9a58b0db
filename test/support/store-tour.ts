// A program, to be bundled, that takes each project in its folder through the store: it migrates,
// changes, backs up, copies and reopens it. It writes what it has read to the file that it is given.
import { readdirSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { allBackups } from '../../src/main/store/backups/folders'
import { openStore } from '../../src/main/store/store'

function contentOf(file: string) {
  const store = openStore(file)
  const { studies, datasets } = store.contents()
  const content = {
    datasets: datasets.map(({ id }) => store.loadDataset(id)),
    studies: studies.map(({ id }) => store.studyResults(id)),
  }
  store.close()
  return content
}

function refusalOf(file: string) {
  try {
    openStore(file).close()
  } catch (error) {
    return error.message.replace(file, 'FILE')
  }
}

async function tour(name: string) {
  const [file, copy, backups] = [name, `copy of ${name}`, `${name} backups`].map((one) =>
    resolve(one),
  )
  const store = openStore(file, { backups })
  const whileOpen = refusalOf(file)
  await store.backUp()
  store.saveCopy(copy)
  store.markDeleted('studies', store.contents().studies[0].id)
  store.close()
  const backedUp = allBackups(backups).length
  return { whileOpen, backedUp, copy: contentOf(copy), changed: contentOf(file) }
}

const toured = {}
for (const name of readdirSync('.').sort()) toured[name] = await tour(name)
writeFileSync(process.argv[2], JSON.stringify({ system: process.platform, toured }))
