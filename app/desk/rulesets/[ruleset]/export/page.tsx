import { deskPaths, paths, withQuery } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { countAuthorities, countCurrent } from '@/lib/domain/precedent/listings'
import { counted } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { deskPage } from '../../../desk-page'

export const metadata = { title: 'Export' }

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug } = view
  const authorities = countAuthorities(view).map(({ authority: { id, name }, count }) => ({ id, name, count }))
  const scopes = [
    { id: undefined, name: 'Everything', count: countCurrent(view) },
    ...(authorities.length > 1 ? authorities : []),
  ]
  const filesOf = (authority: string | undefined): [label: string, href: string][] => [
    ['PDF', withQuery(paths.export(slug), { format: 'pdf', authority })],
    ['Markdown', withQuery(paths.export(slug), { format: 'markdown', authority })],
    ['CSV for English Excel', withQuery(paths.export(slug), { format: 'csv', authority })],
    [
      'CSV for German or Swiss Excel',
      withQuery(paths.export(slug), { format: 'csv', separator: 'semicolon', authority }),
    ],
    ['Dataset (JSON)', withQuery(paths.dataset(slug), { authority })],
  ]
  return (
    <>
      <Heading title="Export">
        Markdown is for a blog or a repository, and has the current rulings. CSV and the dataset have retired ones too.
        Each of those can be imported again, and these addresses are public and always give the latest state.
      </Heading>
      <ul className={layout.rows}>
        {scopes.map(({ id, name, count }) => (
          <li key={name} className={layout.tight}>
            <h2>{name}</h2>
            <p className={layout.muted}>{counted(count, 'current ruling')}</p>
            <p className={layout.row}>
              {filesOf(id).map(([label, href]) => (
                <a
                  key={label}
                  className={layout.tap}
                  href={href}
                  download={label.includes('JSON') ? `${slug}.json` : true}
                  aria-label={`${label}: ${name}`}
                >
                  {label}
                </a>
              ))}
            </p>
          </li>
        ))}
        <li className={layout.tight}>
          <h2>A copy that outlives this server</h2>
          <p className={layout.muted}>
            The public pages with their search, as plain files. They work from any file host, or from a disk.
          </p>
          <a className={layout.tap} href={`${deskPaths.export(slug)}/site`} download>
            Static site (zip)
          </a>
        </li>
      </ul>
    </>
  )
})
