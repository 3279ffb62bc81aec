import type { Meeting } from '../db/generated/client'
import type { Scope } from '../scope'

/** The version's latest record of a meeting, while nobody has confirmed it. A newer record replaces an older one. */
export async function loadPendingMeeting({ tx }: Scope, versionId: string): Promise<Meeting | null> {
  const latest = await tx.meeting.findFirst({
    where: { versionId },
    orderBy: { recordedAt: 'desc' },
    include: { _count: { select: { votes: true } } },
  })
  return latest?._count.votes === 0 ? latest : null
}
