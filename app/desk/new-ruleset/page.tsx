import { Choice, FieldGroup, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { authorise } from '@/lib/domain/permissions'
import { listPresets } from '@/lib/server/rulesets/presets'
import { requireMember } from '@/lib/web/auth/session'
import { createRulesetAction } from '../actions'
import { deskPage } from '../desk-page'

export const metadata = { title: 'New ruleset' }

export default deskPage(async () => {
  authorise({ admin: (await requireMember()).isAdmin, roles: [] }, 'administer')
  const presets = await listPresets()
  return (
    <div className={layout.measure}>
      <Heading title="New ruleset">
        One game in one edition, with its own rulings, members and voting policy. You become its first archivist.
      </Heading>
      <Form action={createRulesetAction}>
        <FieldGroup name="preset" label="Start from">
          <Choice
            type="radio"
            name="preset"
            value=""
            label="A blank ruleset"
            hint="For any game. Add its books as you go."
            defaultChecked
          />
          {presets.map(({ name, title, prefix }) => (
            <Choice
              key={name}
              type="radio"
              name="preset"
              value={name}
              label={title}
              hint={`With its books and authorities, and the id prefix ${prefix}.`}
            />
          ))}
        </FieldGroup>
        <TextField name="title" label="Title" hint="The game and its edition. A preset brings its own." />
        <TextField
          name="prefix"
          label="Id prefix (optional)"
          hint="With CHESS, rulings are numbered CHESS-1, CHESS-2 and so on. It can never be changed. Left empty, it comes from the preset or the title."
          autoCapitalize="characters"
        />
        <Submit>Create the ruleset</Submit>
      </Form>
    </div>
  )
})
