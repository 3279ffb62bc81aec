import { deskPaths } from '@/components/paths'
import { Choice, FieldGroup, Select, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Heading, Narrow } from '@/components/ui/layout'
import { CONTEST_DAYS } from '@/lib/domain/council/meeting'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { labels, msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { readProposal } from '@/lib/server/voting/read-proposal'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../../desk-page'
import { recordMeetingAction } from '../actions'

export const generateMetadata = titled('proposal.recordAMeeting')

const CHOICES = labels('voteBadge.', ['approve', 'object', 'abstain'])

export default rulesetPage<'number'>('vote', async ({ actor, ruleset, params }) => {
  const ref = { ruleset, proposal: Number(params.number) }
  const { heading, state, version, versions, vote } = await readProposal(actor, ref)
  if (state !== 'voting' || !vote)
    throw new Refusal('conflict', msg('proposal.proposalNotBefore', { proposal: ref.proposal }))

  return (
    <Narrow>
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
              <Select
                name={`choice.${person}`}
                label={name}
                options={[['', t('proposal.didNotVoteThere')], ...Object.entries(CHOICES)]}
              />
            </div>
          ))}
        </FieldGroup>
        <TextArea name="minutes" {...labelAndHint('proposal.minutes')} rows={8} />
        <Submit>{t('proposal.recordTheMeeting')}</Submit>
      </Form>
    </Narrow>
  )
})
