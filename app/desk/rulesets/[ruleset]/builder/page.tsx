import { deskPaths, paths, withQuery } from '@/components/paths'
import { ActionButton } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { countElements } from '@/lib/domain/builder/catalogue'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describeCounts } from '@/lib/domain/imports/catalogue-summary'
import { may } from '@/lib/domain/permissions'
import { readBuilder } from '@/lib/server/builder/read-builder'
import { deskPage } from '../../../desk-page'
import { removeCatalogueAction } from './actions'
import { CatalogueForm } from './catalogue-form'

export const metadata = { title: 'Catalogues' }

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view, rights, catalogues } = await readBuilder(actor, params)
  const { slug, builder } = view
  return (
    <>
      <Heading title="Catalogues">
        If your game has data for a list builder, BattleScribe or New Recruit, import it here. Players then get a{' '}
        {catalogues.files.length > 0 ? <a href={paths.briefing(slug)}>briefing</a> : 'briefing'} for their lists, and
        the builder can be fed your rulings. Only names, ids and structure are kept, never the rules text.
      </Heading>
      <div className={layout.measure}>
        {may(rights, 'keep-builder') && <CatalogueForm ruleset={slug} />}
        {catalogues.files.length === 0 ? (
          <p>No catalogue has been imported yet.</p>
        ) : (
          <>
            <h2>Feed the builder</h2>
            <p>
              Put the library beside the builder’s other files, and replace it whenever rulings change. It shows nothing
              until entries link to it: add each link in the list once. Then tick off what is{' '}
              <a href={deskPaths.implementation(slug)}>implemented</a>.
            </p>
            <div className={layout.row}>
              <a className={layout.tap} href={withQuery(paths.export(slug), { format: 'battlescribe' })}>
                The library (.cat)
              </a>
              <a className={layout.tap} href={withQuery(paths.export(slug), { format: 'battlescribe-links' })}>
                The links to add (CSV)
              </a>
            </div>
            <h2>Imported</h2>
            <ul className={layout.rows}>
              {catalogues.files.map((file) => (
                <li key={file.id} className={layout.spread}>
                  <div>
                    <strong>{file.name}</strong>
                    <p className={layout.muted}>{describeCounts(countElements([file]))}</p>
                    <p className={layout.muted}>
                      Revision {file.revision}, imported on{' '}
                      {describeDate(builder.catalogues.get(file.id)?.recordedAt ?? '')}
                    </p>
                  </div>
                  {may(rights, 'keep-builder') && (
                    <ActionButton
                      look="quiet"
                      action={removeCatalogueAction.bind(null, slug, file.id)}
                      confirm={`Remove “${file.name}”? What is bound in it will be unbound.`}
                      aria-label={`Remove ${file.name}`}
                    >
                      Remove
                    </ActionButton>
                  )}
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  )
})
