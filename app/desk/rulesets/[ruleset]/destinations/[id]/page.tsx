import { deskPaths } from '@/components/paths'
import { TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Disclosure, Heading, Muted, Narrow, TightStack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { interactionPath } from '@/lib/server/destinations/discord-command'
import { previewDestination } from '@/lib/server/destinations/preview-destination'
import { readDestination } from '@/lib/server/destinations/read-destinations'
import { siteOrigin, titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { editDestinationAction, pauseDestinationAction, removeDestinationAction, setUpCommandAction } from '../actions'
import { DestinationFields } from '../fields'
import { Following, Standing } from '../status'
import { Edits } from './edits'
import { Preview } from './preview'

export const generateMetadata = titled('desk.destinations')

export default rulesetPage<'id'>('deliver', async ({ actor, view, rights, ruleset, params, query }) => {
  const ref = { ruleset, destination: params.id }
  const destination = await readDestination(actor, ref)
  const { name, settings, state, isPaused, saves } = destination
  const isAdmin = may(rights, 'connect')
  const place = settings.kind === 'git' ? [settings.address, settings.branch, settings.folder] : []
  return (
    <Narrow>
      <Heading title={name} above={<a href={deskPaths.destinations(ruleset)}>{t('desk.destinations')}</a>}>
        {settings.kind === 'webhook' ? settings.address : place.filter(Boolean).join(' · ')}
      </Heading>
      <TightStack>
        <Standing view={view} destination={destination} />
      </TightStack>
      {!query.preview && <Following destinations={[destination]} />}
      {state === 'noSecret' && (
        <Notice tone="warn">
          <p>{t('outgoing.needsSecret')}</p>
        </Notice>
      )}
      {isAdmin && (
        <Cluster>
          {state !== 'noSecret' && (
            <ActionButton
              action={pauseDestinationAction.bind(null, ref, !isPaused)}
              look={isPaused ? 'primary' : 'button'}
            >
              {isPaused ? t('destination.resume') : t('destination.pause')}
            </ActionButton>
          )}
          <ActionButton
            action={removeDestinationAction.bind(null, ref)}
            look="danger"
            confirm={t('destination.confirmRemove', { name })}
          >
            {t('destination.remove')}
          </ActionButton>
        </Cluster>
      )}
      {(destination.edits.length > 0 || destination.isDiverged) && (
        <Edits target={ref} destination={destination} rights={rights} />
      )}
      {query.preview && (
        <Preview
          here={deskPaths.destination(ruleset, params.id)}
          file={query.file}
          destination={destination}
          preview={await previewDestination(actor, { ...ref, origin: siteOrigin(), file: query.file })}
        />
      )}
      {isAdmin && settings.kind === 'discord' && (
        <Disclosure summary={t('discord.theCommand')}>
          <Form action={setUpCommandAction.bind(null, ref)} resets>
            <p>{t('discord.commandSteps')}</p>
            <TextField name="token" type="password" autoComplete="new-password" {...labelAndHint('discord.botToken')} />
            <Submit look="button">{t('discord.setUpCommand')}</Submit>
            <Muted>{t('discord.endpointByHand', { address: siteOrigin() + interactionPath(params.id) })}</Muted>
          </Form>
        </Disclosure>
      )}
      {isAdmin && (
        // One that lacks its secret is paused, and stays so. Folding this on saving would hide a new secret.
        <Disclosure summary={t('destination.change')} open={isPaused}>
          <Form action={editDestinationAction.bind(null, ref, settings.kind)} shown={String(saves)} warnsOnLeave>
            <DestinationFields view={view} kind={settings.kind} saved={destination} />
            <Submit>{t('destination.save')}</Submit>
          </Form>
        </Disclosure>
      )}
    </Narrow>
  )
})
