import { Choice, FieldGroup, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Heading, Narrow } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { authorise } from '@/lib/domain/permissions'
import { listPresets } from '@/lib/server/rulesets/presets'
import { requireMember } from '@/lib/web/auth/session'
import { titled } from '@/lib/web/page'
import { createRulesetAction } from '../actions'
import { deskPage } from '../desk-page'

export const generateMetadata = titled('ruleset.newRuleset')

export default deskPage(async () => {
  authorise({ admin: (await requireMember()).isAdmin, roles: [] }, 'administer')
  const presets = await listPresets()
  return (
    <Narrow>
      <Heading title={t('ruleset.newRuleset')}>{t('ruleset.oneGameOne')}</Heading>
      <Form action={createRulesetAction}>
        <FieldGroup name="preset" label={t('ruleset.startFrom')}>
          <Choice type="radio" name="preset" value="" {...labelAndHint('ruleset.aBlankRuleset')} defaultChecked />
          {presets.map(({ name, title, prefix }) => (
            <Choice
              key={name}
              type="radio"
              name="preset"
              value={name}
              label={title}
              hint={t('ruleset.booksAuthoritiesId', { prefix })}
            />
          ))}
        </FieldGroup>
        <TextField name="title" {...labelAndHint('ruleset.title')} />
        <TextField name="prefix" {...labelAndHint('ruleset.idPrefixOptional')} autoCapitalize="characters" />
        <Choice name="isPrivate" {...labelAndHint('ruleset.keepPrivate')} defaultChecked />
        <Submit>{t('ruleset.createTheRuleset')}</Submit>
      </Form>
    </Narrow>
  )
})
