import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { lockFolder } from '@/lib/server/db/folder-lock'
import { scratchFolder } from '../support/program'

test.each([['short'], ['long'.repeat(40)]])(
  'a folder has one holder at most, and is free once released (%#)',
  async (name) => {
    const root = scratchFolder()
    onTestFinished(() => rmSync(root, { recursive: true }))
    const folder = join(root, name)

    for (let round = 0; round < 20; round++) {
      const held = (await Promise.all([1, 2, 3, 4].map(() => lockFolder(folder)))).filter(Boolean)
      expect(held.length).toBeLessThanOrEqual(1)
      await held[0]?.release()
    }
    const lock = await lockFolder(folder)
    expect(await lockFolder(folder)).toBeNull()
    await lock.release()
  },
)
