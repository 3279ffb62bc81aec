import { db } from '../db/installation'
import { loadSample, type SampleSignIn } from './load-sample'
import { removeSample } from './remove-sample'

const key = 'first-start'

/** At the first start on an empty database, loads the sample if it is wanted. A load that was cut short starts over. */
export async function firstStart(wantsSample: boolean): Promise<SampleSignIn[]> {
  const progress = (await db().setting.findUnique({ where: { key } }))?.value
  if (progress === 'done') return []
  if (progress && (await db().ruleset.count({ where: { isSample: true } }))) await removeSample({ kind: 'operator' })

  const isEmpty = (await db().ruleset.count()) + (await db().person.count()) === 0
  await record('loading')
  const signIns = wantsSample && isEmpty ? await loadSample() : []
  await record('done')
  return signIns
}

async function record(value: string): Promise<void> {
  await db().setting.createMany({ data: { key, value }, skipDuplicates: true })
  await db().setting.update({ where: { key }, data: { value } })
}
