import type { ReactNode } from 'react'
import { Choice, FieldGroup } from '@/components/ui/fields'
import { ROLES, type Role } from '@/lib/domain/permissions'
import { capitalise } from '@/lib/domain/text'

const HINTS: Record<Role, string> = {
  referee: 'Rules at the table. Does not see proposals.',
  archivist: 'Imports, drafts proposals and keeps the register.',
  council: 'Discusses proposals and votes on them.',
}

export function RoleChoices({ name, label, held = [] }: { name: string; label: string; held?: Role[] }): ReactNode {
  return (
    <FieldGroup name={name} label={label}>
      {ROLES.map((role) => (
        <Choice
          key={role}
          name={name}
          value={role}
          label={capitalise(role)}
          hint={HINTS[role]}
          defaultChecked={held.includes(role)}
        />
      ))}
    </FieldGroup>
  )
}

export function AdminChoice({ isAdmin }: { isAdmin?: boolean }): ReactNode {
  return (
    <FieldGroup name="admin" label="On the whole site">
      <Choice
        name="admin"
        label="Admin"
        hint="Manages members, rulesets and voting policies. Has no vote by this alone."
        defaultChecked={isAdmin}
      />
    </FieldGroup>
  )
}
