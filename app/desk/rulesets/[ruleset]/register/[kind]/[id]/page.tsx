import { deskPaths } from '@/components/paths'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Refusal } from '@/lib/domain/refusal'
import { type Item, KIND_NOUNS } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { capitalise } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { editablePart } from '@/lib/server/register/save-item'
import { stampOf } from '@/lib/server/shown'
import { deskPage } from '../../../../../desk-page'
import { itemOptions, sectionOptions } from '../../../options'
import { mergeItemsAction, saveItemAction } from '../actions'
import { kindOf } from '../kind'
import { ITEM_FIELDS } from './item-fields'

export const metadata = { title: 'Register' }

export default deskPage<'ruleset' | 'kind' | 'id'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'edit-register')
  const { slug, register } = view
  const kind = kindOf(params.kind)
  const noun = KIND_NOUNS[kind]
  const item = findItem<Item>(register[kind], params.id)
  if (!item && params.id !== 'new') throw new Refusal('not-found', `This ruleset has no such ${noun}.`)

  const Fields = ITEM_FIELDS[kind]
  const others = (kind === 'sections' ? sectionOptions(register) : itemOptions(register[kind])).filter(
    ([id]) => id !== item?.id,
  )
  return (
    <div className={layout.measure}>
      <Heading
        title={item?.name ?? `New ${noun}`}
        above={<a href={deskPaths.register(slug, kind)}>{capitalise(kind)}</a>}
      />
      <Form action={saveItemAction.bind(null, slug, kind, item?.id ?? null)} shown={stampOf(editablePart(item))}>
        <TextField name="name" label="Name" defaultValue={item?.name} />
        <Fields view={view} id={item?.id ?? ''} />
        <Submit>Save the {noun}</Submit>
      </Form>
      {item && others.length > 0 && (
        <details id="merge" open={Boolean(query.into)}>
          <summary>Merge it into another {noun}</summary>
          <Form
            action={mergeItemsAction.bind(null, slug, kind, item.id)}
            confirm={`Merge “${item.name}”? This cannot be undone.`}
          >
            <Select
              name="into"
              label="Merge into"
              hint="Its rulings go to that one, and its address leads there. Nothing in the register is ever deleted."
              options={[['', 'Choose…'], ...others]}
              defaultValue={query.into}
            />
            <Submit look="danger">Merge</Submit>
          </Form>
        </details>
      )}
    </div>
  )
})
