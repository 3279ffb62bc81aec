import { deskPaths, paths } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import type { Option } from '@/components/ui/fields'
import { Select, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Disclosure, Heading, Narrow } from '@/components/ui/layout'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { Term } from '@/lib/domain/register/items'
import { type Item, KIND_NOUNS } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { editablePart } from '@/lib/server/register/save-item'
import { stampOf } from '@/lib/server/shown'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../../desk-page'
import { itemOptions, sectionOptions } from '../../../options'
import { mergeItemsAction, removeItemAction, saveItemAction } from '../actions'
import { kindOf } from '../kind'
import { ITEM_FIELDS } from './item-fields'
import { TermMatches } from './term-matches'

export const generateMetadata = titled('register.register')

/** Nobody finds a term in a longer list, and it would make the page slow. */
const MAX_OPTIONS = 1000

export default rulesetPage<'kind' | 'id'>('edit-register', async ({ view, params, query }) => {
  const { slug, register } = view
  const kind = kindOf(params.kind)
  const noun = KIND_NOUNS[kind]
  const item = findItem<Item>(register[kind], params.id)
  if (!item && params.id !== 'new') throw new Refusal('not-found', msg('register.rulesetNoSuch', { noun }))

  const Fields = ITEM_FIELDS[kind]
  const isByName = kind === 'terms' && register.terms.size > MAX_OPTIONS
  const options = (): Option[] => (kind === 'sections' ? sectionOptions(register) : itemOptions(register[kind]))
  const others = isByName ? [] : options().filter(([id]) => id !== item?.id)
  const merging = item && (isByName || others.length > 0) && (
    <Disclosure open={Boolean(query.into)} summary={t('register.mergeIntoAnother', { noun })}>
      <Form
        action={mergeItemsAction.bind(null, slug, kind, item.id)}
        confirm={t('register.mergeCannotUndone', { name: item.name })}
      >
        {isByName ? (
          <>
            <input type="hidden" name="isByName" />
            <TextField name="into" {...labelAndHint('register.mergeInto')} placeholder={t('register.name')} />
          </>
        ) : (
          <Select
            name="into"
            {...labelAndHint('register.mergeInto')}
            options={[['', t('register.choose')], ...others]}
            defaultValue={query.into}
          />
        )}
        <Submit look="danger">{t('register.merge')}</Submit>
      </Form>
    </Disclosure>
  )
  return (
    <Narrow>
      <Heading
        title={item?.name ?? t('register.newItem', { noun })}
        above={<a href={deskPaths.register(slug, kind)}>{t(`registerTitle.${kind}`)}</a>}
        actions={
          item &&
          kind === 'terms' && <LinkButton href={paths.term(slug, item.id)}>{t('register.asReadersSee')}</LinkButton>
        }
      />
      {/* Whoever follows an offer to merge comes for that alone. */}
      {query.into && merging}
      <Form
        action={saveItemAction.bind(null, slug, kind, item?.id ?? null)}
        shown={stampOf(editablePart(item))}
        warnsOnLeave
      >
        <TextField name="name" label={t('register.name')} defaultValue={item?.name ?? query.name} />
        <Fields view={view} id={item?.id ?? ''} />
        <Submit>{t('register.saveItem', { noun })}</Submit>
      </Form>
      {item && kind === 'terms' && <TermMatches view={view} term={item as Term} number={query.matches} />}
      {!query.into && merging}
      {item && (kind === 'terms' || kind === 'symbols') && (
        <ActionButton look="danger" action={removeItemAction.bind(null, slug, kind, item.id)}>
          {t('register.removeItem', { noun })}
        </ActionButton>
      )}
    </Narrow>
  )
})
