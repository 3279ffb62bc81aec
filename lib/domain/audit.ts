import { type Code, isCode, say } from './messages/message'

/** What the audit log records: each action has a message, "audit.ACTION". An action is stored, so it is never renamed. */
export type AuditAction = Extract<Code, `audit.${string}`> extends `audit.${infer Action}` ? Action : never

/** Gives an action as it reads after the actor's name. */
export function describeAction(action: string): string {
  const code = `audit.${action}`
  return isCode(code) ? say({ code }) : action
}
