import { html, raw } from 'hono/html'
import { indexBy } from '@/lib/domain/index-by'
import { slugify } from '@/lib/domain/text'
import { describeField, type JsonSchema, typeOf } from './typescript'

type Html = ReturnType<typeof html>
type Content = Record<string, { schema?: JsonSchema }>

interface Operation {
  tags?: string[]
  summary?: string
  description?: string
  security?: unknown[]
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema?: JsonSchema }[]
  requestBody?: { content: Content }
  responses: Record<string, { description: string; content?: Content }>
}

/** As much of an OpenAPI document as the page shows. */
export interface ApiDocument {
  info: { title: string; description?: string }
  paths: Record<string, Record<string, Operation>>
  components?: { schemas?: Record<string, JsonSchema> }
}

interface Route extends Operation {
  method: string
  path: string
}

const STYLE = `
  :root { color-scheme: light dark; --line: light-dark(#d8d2c4, #45423b); --accent: light-dark(#1d3f6b, #a4c2ea) }
  body { max-width: 56rem; margin: 0 auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif;
    background: light-dark(#fbf8f1, #191815); color: light-dark(#1f1d1a, #ece8df); overflow-wrap: anywhere }
  h1, h2, h3 { font-family: Georgia, serif; line-height: 1.25 }
  h2 { margin-top: 3rem }
  a { color: var(--accent) }
  nav ul { display: flex; flex-wrap: wrap; gap: 0 1.25rem; padding: 0; list-style: none }
  nav a, summary { display: inline-block; padding: 0.65rem 0 }
  summary { display: list-item; cursor: pointer }
  article { border-top: 1px solid var(--line); padding-bottom: 0.75rem }
  h3 { margin-bottom: 0.25rem }
  h3 a { color: inherit; text-decoration: none }
  p { margin: 0.4rem 0 }
  code, pre { font: 0.9rem/1.45 ui-monospace, monospace }
  pre { margin: 0 0 0.5rem; padding: 0.75rem; border: 1px solid var(--line); white-space: pre-wrap }
  dd { margin: 0 0 0.4rem 1.25rem }`

/** Gives the whole API as one page that needs no script, so that a browser's own search finds anything in it. */
export async function referencePage({ info, paths, components }: ApiDocument): Promise<string> {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): Route => ({ ...operation, method: method.toUpperCase(), path })),
  )
  const groups = [...indexBy(routes, ({ tags = ['Other'] }) => tags)]
  const problem = routes[0]?.responses.default
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/icon.svg">
<title>API reference · ${info.title}</title>
<style>${raw(STYLE)}</style>
</head>
<body>
<main>
<h1>${info.title} API</h1>
<p>${info.description}</p>
<p>Send a token as <code>Authorization: Bearer TOKEN</code>. A member makes one on their <a href="/desk/account">account page</a>.
Bodies are written here as TypeScript types, in which <code>?</code> marks a field that may be missing.</p>
<p>For programs there are the <a href="openapi.json">OpenAPI document</a> and the <a href="dataset.d.ts">TypeScript types of the dataset</a>.</p>
<nav aria-label="Contents"><ul>${[...groups.map(([tag]) => tag), 'Errors'].map((tag) => html`<li><a href="#${slugify(tag)}">${tag}</a></li>`)}</ul></nav>
${groups.map(([tag, some]) => html`<h2 id="${slugify(tag)}">${tag}</h2>${some.map(routeHtml)}`)}
<h2 id="errors">Errors</h2>
<p>Any route can refuse, with a status of 400 or more.</p>
${bodiesHtml('A refusal', problem?.content)}
${Object.entries(components?.schemas ?? {}).map(([name, schema]) => bodiesHtml(name, { 'application/json': { schema } }))}
</main>
</body>
</html>`
  return String(page)
}

function routeHtml({
  method,
  path,
  summary,
  description,
  security = [],
  parameters = [],
  requestBody,
  responses,
}: Route): Html {
  const id = `${method}${path.replace('/api/v1', '')}`.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '')
  const described = parameters.filter(
    (parameter) => parameter.in !== 'path' || parameter.description || parameter.schema?.description,
  )
  const answers = Object.entries(responses).filter(([status]) => status !== 'default')
  return html`<article id="${id}">
<h3><a href="#${id}">${summary}</a></h3>
<p><code><b>${method}</b> ${path}</code>${security.length > 0 && ' · needs a token'}</p>
${description && html`<p>${description}</p>`}
${
  described.length > 0 &&
  html`<details><summary>Parameters</summary><dl>${described.map(
    ({ name, in: place, required, description: about, schema = {} }) =>
      html`<dt><code>${name}${!required && '?'}: ${typeOf(schema)}</code> in the ${place}</dt><dd>${describeField({ description: about, ...schema })}</dd>`,
  )}</dl></details>`
}
${bodiesHtml('Request', requestBody?.content)}
${answers.map(([status, { description: about, content }]) => bodiesHtml(`Answer ${status}`, content, about))}
</article>`
}

function bodiesHtml(title: string, content: Content | undefined, about = ''): Html | false {
  if (!content) return false
  const types = new Set(Object.values(content).map(({ schema }) => typeOf(schema)))
  types.delete('string')
  return html`<details><summary>${title}</summary>
<p>${about} <code>${Object.keys(content).join(', ')}</code></p>
${[...types].map((type) => html`<pre>${type}</pre>`)}</details>`
}
