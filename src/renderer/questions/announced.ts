import { watch } from 'vue'

/** Waits for something that main has just made, since its reply can overtake the project's new description. */
export function announced<Thing>(find: () => Thing | undefined): Promise<Thing> {
  return new Promise((resolve) => {
    const found = find()
    if (found) resolve(found)
    else watch(find, (thing) => thing && resolve(thing), { once: true })
  })
}
