import { deskPaths } from '@/components/paths'
import { Choice, FieldGroup, type Option, Select, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { CONTEST_DAYS } from '@/lib/domain/council/meeting'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { Refusal } from '@/lib/domain/refusal'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readProposal } from '@/lib/server/voting/read-proposal'
import { deskPage } from '../../../../../desk-page'
import { recordMeetingAction } from '../actions'

export const metadata = { title: 'Record a meeting' }

const CHOICES: Option[] = [
  ['', 'Did not vote there'],
  ['approve', 'Approved'],
  ['object', 'Objected'],
  ['abstain', 'Abstained'],
]

export default deskPage<'ruleset' | 'number'>(async ({ actor, params }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'vote')
  const ref = { ruleset: view.slug, proposal: Number(params.number) }
  const { heading, state, version, versions, vote } = await readProposal(actor, ref)
  if (state !== 'voting' || !vote) throw new Refusal('conflict', `Proposal ${ref.proposal} is not before the council.`)

  return (
    <div className={layout.measure}>
      <Heading title="Record a meeting" above={<a href={deskPaths.proposal(ref.ruleset, ref.proposal)}>{heading}</a>}>
        These votes are on version {version}, written on {describeDate(versions.at(-1)?.submittedAt ?? '')}. They count
        once a second council member confirms your record. Everyone whom you name is told, and a vote that they have
        cast since stands.
      </Heading>
      <Form action={recordMeetingAction.bind(null, { ...ref, version })}>
        <TextField name="heldOn" label="Date of the meeting" type="date" />
        <Choice
          name="sameText"
          label={`The meeting was earlier, and I state that it had the very text of version ${version}`}
          hint={`The members whom you name then have ${CONTEST_DAYS} days to contest it before anything is published.`}
        />
        <FieldGroup name="ballots" label="Votes">
          {vote.voters.map(({ person, name }) => (
            <div key={person}>
              <input type="hidden" name="voters" value={person} />
              <Select name={`choice.${person}`} label={name} options={CHOICES} />
            </div>
          ))}
        </FieldGroup>
        <TextArea
          name="minutes"
          label="Minutes"
          hint="Kept as evidence. Readers see the date and the votes, not the minutes."
          rows={8}
        />
        <Submit>Record the meeting</Submit>
      </Form>
    </div>
  )
})
