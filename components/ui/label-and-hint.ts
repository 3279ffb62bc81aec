import { type Code, say } from '@/lib/domain/messages/message'

type Hinted<Named = Code> = Named extends `${infer Field}.hint` ? Field & Code : never

/** Gives a field's label, which is the message `code`, and its hint, which is the message "CODE.hint". */
export function labelAndHint(code: Hinted): { label: string; hint: string } {
  return { label: say({ code }), hint: say({ code: `${code}.hint` }) }
}
