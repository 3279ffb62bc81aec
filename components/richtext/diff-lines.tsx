import type { ReactNode } from 'react'
import { isEqual } from '@/lib/domain/canonical-json'
import { t } from '@/lib/domain/messages/message'
import type { DiffLine, DiffPart } from '@/lib/domain/richtext/diff'
import type { Shape } from '@/lib/domain/richtext/lines'
import { picturePath } from '@/lib/domain/richtext/pictures'
import layout from '../ui/layout.module.css'
import styles from './diff.module.css'

type Side = 'before' | 'after' | 'both'

export function DiffLines({ lines, sideBySide }: { lines: DiffLine[]; sideBySide?: boolean }): ReactNode {
  return (
    <div className={styles.lines}>
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a diff is only ever rendered whole.
        <div key={index} className={sideBySide ? styles.pair : undefined}>
          <Line line={line} side={sideBySide ? 'before' : 'both'} />
          {sideBySide && <Line line={line} side="after" />}
        </div>
      ))}
    </div>
  )
}

function Line({ line, side }: { line: DiffLine; side: Side }): ReactNode {
  const shape = side === 'both' ? (line.after ?? line.before) : line[side]
  if (!shape) return <div />

  const hidden = { before: 'added', after: 'removed', both: null }[side]
  const isReshaped = line.before && line.after && !isEqual(line.before, line.after)
  const marker = shape.markers.filter(Boolean).join(' ')
  return (
    <p
      className={shape.preformatted ? styles.preformatted : styles.line}
      style={{ marginLeft: `${shape.markers.length}em` }}
    >
      {isReshaped && side !== 'after' && <Edit change="removed">{describeShape(line.before)}</Edit>}
      {isReshaped && side !== 'before' && <Edit change="added">{describeShape(line.after)}</Edit>}
      {isReshaped ? ' ' : marker && `${marker} `}
      {runsOf(line.parts).map(
        ({ key, change, parts }) =>
          change !== hidden && (
            <Edit key={key} change={change}>
              {parts}
            </Edit>
          ),
      )}
    </p>
  )
}

interface Run {
  key: number
  change: DiffPart['change']
  parts: ReactNode[]
}

/** Groups neighbouring parts that have the same change, since one edit can span several formats. */
function runsOf(parts: DiffPart[]): Run[] {
  const runs: Run[] = []
  for (const [key, part] of parts.entries()) {
    const last = runs.at(-1)
    const node = <Formatted key={key} {...part} />
    if (last?.change === part.change) last.parts.push(node)
    else runs.push({ key, change: part.change, parts: [node] })
  }
  return runs
}

function Edit({ change, children }: { change: DiffPart['change']; children: ReactNode }): ReactNode {
  if (change === 'same') return children
  const Tag = change === 'added' ? 'ins' : 'del'
  return (
    <>
      <span className={layout.hidden} data-aside>
        {` [${t('ruling.edit', { change })} `}
      </span>
      <Tag>{children}</Tag>
      <span className={layout.hidden} data-aside>
        ]{' '}
      </span>
    </>
  )
}

/** A changed link shows its address, and changed white space a sign, since neither could be seen otherwise. */
function Formatted({ text, marks, mention, diagram, change }: DiffPart): ReactNode {
  // The description is beside it, so the picture needs none.
  if (diagram)
    return (
      <span data-diagram>
        <img src={picturePath(diagram.picture)} alt="" />
        {text}
      </span>
    )
  const isEdit = change !== 'same'
  const words = isEdit ? text.replaceAll('\n', '↵\n').replace(/^ +$/, '␣') : text
  const italic = marks.some(({ type }) => type === 'italic') ? <em>{words}</em> : words
  const link = marks.find((mark) => mark.type === 'link')
  const note = mention ? t('shape.mention') : link && t('ruling.linkTo', { href: link.attrs.href })
  return (
    <>
      {marks.some(({ type }) => type === 'bold') ? <strong>{italic}</strong> : italic}
      {isEdit && note && (
        <span className={styles.aside} data-aside>
          {' '}
          ({note})
        </span>
      )}
    </>
  )
}

function describeShape(shape: Shape | null): ReactNode {
  const names: Record<string, string> = { '>': t('shape.quote'), '•': t('shape.bullet'), '': t('shape.indented') }
  const levels = shape?.markers.map((marker) => names[marker] ?? t('shape.item', { marker })) ?? []
  if (shape?.preformatted) levels.push(t('shape.preformatted'))
  return (
    <span className={styles.aside} data-aside>
      [{levels.join(', ') || t('shape.paragraph')}]
    </span>
  )
}
