import { notFound } from 'next/navigation'
import { type Code, say } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'

/** A page's props, with the names of its dynamic segments. */
export interface PageProps<Segment extends string = never> {
  params: Promise<Record<Segment, string>>
  searchParams: Promise<Record<string, string | string[] | undefined>>
}

export type Query = Partial<Record<string, string>>

/** The query string, with the first value of each name. */
export async function queryOf({ searchParams }: Pick<PageProps, 'searchParams'>): Promise<Query> {
  return Object.fromEntries(Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]))
}

/** Answers 404 for an address that names nothing. */
export async function found<Value>(load: () => Value | undefined | Promise<Value | undefined>): Promise<Value> {
  try {
    return (await load()) ?? notFound()
  } catch (error) {
    if (error instanceof Refusal && (error.code === 'not-found' || error.code === 'invalid')) notFound()
    throw error
  }
}

/** The address that people use for this site. The server sets it for next-auth before any page is rendered. */
export function siteOrigin(): string {
  return process.env.NEXTAUTH_URL ?? ''
}

/** Gives a page's `generateMetadata`, for a title that is one message with no parameters. */
export function titled(code: Code): () => { title: string } {
  return () => ({ title: say({ code }) })
}
