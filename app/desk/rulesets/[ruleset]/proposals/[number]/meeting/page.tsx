import { deskPaths } from '@/components/paths'
import { Choice, FieldGroup, type Option, Select, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { CONTEST_DAYS } from '@/lib/domain/council/meeting'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readProposal } from '@/lib/server/voting/read-proposal'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../../desk-page'
import { recordMeetingAction } from '../actions'

export const generateMetadata = titled('proposal.recordAMeeting')

const CHOICES: Option[] = [
  ['', t('proposal.didNotVoteThere')],
  ['approve', t('proposal.approved')],
  ['object', t('proposal.objected')],
  ['abstain', t('proposal.abstained')],
]

export default deskPage<'ruleset' | 'number'>(async ({ actor, params }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'vote')
  const ref = { ruleset: view.slug, proposal: Number(params.number) }
  const { heading, state, version, versions, vote } = await readProposal(actor, ref)
  if (state !== 'voting' || !vote)
    throw new Refusal('conflict', msg('proposal.proposalNotBefore', { proposal: ref.proposal }))

  return (
    <div className={layout.measure}>
      <Heading
        title={t('proposal.recordAMeeting')}
        above={<a href={deskPaths.proposal(ref.ruleset, ref.proposal)}>{heading}</a>}
      >
        {t('proposal.theseVotesVersion', { version, date: describeDate(versions.at(-1)?.submittedAt ?? '') })}
      </Heading>
      <Form action={recordMeetingAction.bind(null, { ...ref, version })}>
        <TextField name="heldOn" label={t('proposal.dateMeeting')} type="date" />
        <Choice
          name="sameText"
          label={t('proposal.meetingEarlierI', { version })}
          hint={t('proposal.membersWhomYou', { contestDays: CONTEST_DAYS })}
        />
        <FieldGroup name="ballots" label={t('proposal.votes')}>
          {vote.voters.map(({ person, name }) => (
            <div key={person}>
              <input type="hidden" name="voters" value={person} />
              <Select name={`choice.${person}`} label={name} options={CHOICES} />
            </div>
          ))}
        </FieldGroup>
        <TextArea name="minutes" label={t('proposal.minutes')} hint={t('proposal.keptEvidenceReaders')} rows={8} />
        <Submit>{t('proposal.recordTheMeeting')}</Submit>
      </Form>
    </div>
  )
})
