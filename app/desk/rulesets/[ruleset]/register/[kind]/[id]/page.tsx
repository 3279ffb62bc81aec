import { deskPaths } from '@/components/paths'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { type Item, KIND_NOUNS } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { capitalise } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { editablePart } from '@/lib/server/register/save-item'
import { stampOf } from '@/lib/server/shown'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../../desk-page'
import { itemOptions, sectionOptions } from '../../../options'
import { mergeItemsAction, saveItemAction } from '../actions'
import { kindOf } from '../kind'
import { ITEM_FIELDS } from './item-fields'

export const generateMetadata = titled('register.register')

export default deskPage<'ruleset' | 'kind' | 'id'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'edit-register')
  const { slug, register } = view
  const kind = kindOf(params.kind)
  const noun = KIND_NOUNS[kind]
  const item = findItem<Item>(register[kind], params.id)
  if (!item && params.id !== 'new') throw new Refusal('not-found', msg('register.rulesetNoSuch', { noun }))

  const Fields = ITEM_FIELDS[kind]
  const others = (kind === 'sections' ? sectionOptions(register) : itemOptions(register[kind])).filter(
    ([id]) => id !== item?.id,
  )
  return (
    <div className={layout.measure}>
      <Heading
        title={item?.name ?? t('register.new2', { noun })}
        above={<a href={deskPaths.register(slug, kind)}>{capitalise(kind)}</a>}
      />
      <Form action={saveItemAction.bind(null, slug, kind, item?.id ?? null)} shown={stampOf(editablePart(item))}>
        <TextField name="name" label={t('register.name')} defaultValue={item?.name} />
        <Fields view={view} id={item?.id ?? ''} />
        <Submit>{t('register.saveThe', { noun })}</Submit>
      </Form>
      {item && others.length > 0 && (
        <details id="merge" open={Boolean(query.into)}>
          <summary>{t('register.mergeIntoAnother', { noun })}</summary>
          <Form
            action={mergeItemsAction.bind(null, slug, kind, item.id)}
            confirm={t('register.mergeCannotUndone', { name: item.name })}
          >
            <Select
              name="into"
              label={t('register.mergeInto2')}
              hint={t('register.rulingsGoOne')}
              options={[['', t('register.choose')], ...others]}
              defaultValue={query.into}
            />
            <Submit look="danger">{t('register.merge')}</Submit>
          </Form>
        </details>
      )}
    </div>
  )
})
