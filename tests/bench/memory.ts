import { readdirSync, readFileSync } from 'node:fs'

const SAMPLE_MS = 20

/**
 * The memory of a process and its children, in MiB: its resident set, and the children's less the pages of Node's own
 * files, which they share with it.
 */
export function memoryOfTree(pid) {
  const field = (id, name) => {
    try {
      return Number(new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0) / 1024
    } catch {
      return 0
    }
  }
  return childrenOf(pid).reduce((sum, child) => sum + field(child, 'RssAnon'), field(pid, 'VmRSS'))
}

export function childrenOf(pid) {
  try {
    const lists = readdirSync(`/proc/${pid}/task`).map((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8'),
    )
    return lists.join(' ').split(' ').filter(Boolean).map(Number)
  } catch {
    return []
  }
}

/** The most that a process has ever had resident, in MiB. */
export function highWaterMark(pid) {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024
}

/** Gives the most memory that was sampled while the work ran. `measure` gives it at one moment. */
export async function peakDuring(measure, work) {
  let peak = measure()
  const timer = setInterval(() => {
    peak = Math.max(peak, measure())
  }, SAMPLE_MS)
  try {
    await work()
  } finally {
    clearInterval(timer)
  }
  return Math.max(peak, measure())
}
