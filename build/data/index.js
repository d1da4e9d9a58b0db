// npm run data: fetches the published data sets, or checks a folder that has them, and makes the tasks.
import { join } from 'node:path'
import { ensureDependencies } from '../setup.js'
import { FETCHED, makeTasks, sharedFolder } from '../shared-data.js'
import { main } from '../shell.js'
import { readSources, unsoundIn } from './sources.js'

const HOST = process.env.KINDRED_DATA_MIRROR ?? 'https://github.com'

/** @param {import('./sources.js').Source[]} sources */
async function fetchAll(sources) {
  ensureDependencies()
  // This needs an npm package, which is installed only now.
  const { fetchSources } = await import('./fetching.js')
  console.error('Some of these data sets allow only non-commercial use, and some state no licence.')
  console.error('docs/contributing/reference-data.md gives their authors and terms.')
  return fetchSources(sources, {
    folder: FETCHED,
    host: HOST,
    onFile: (file) => console.error(`Fetching ${file}`),
  })
}

await main(async () => {
  const [sources, folder] = [readSources(), sharedFolder()]
  const data = join(folder, 'data')
  const failures =
    folder === FETCHED
      ? await fetchAll(sources)
      : unsoundIn(sources, data).map(({ file }) => `${file} is missing, or has another checksum.`)
  if (failures.length > 0) {
    const count = `${failures.length} of the ${sources.length} files`
    const mend = 'Run this again, or put them there yourself. The others can be used.'
    throw new Error([`${data} lacks ${count}:`, ...failures, mend].join('\n'))
  }
  console.log(`All ${sources.length} files in ${data} have the listed checksums.`)
  console.log(`The tasks are in ${makeTasks(join(FETCHED, 'tasks'))}.`)
})
