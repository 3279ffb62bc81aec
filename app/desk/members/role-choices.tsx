import type { ReactNode } from 'react'
import { Choice, FieldGroup } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { t } from '@/lib/domain/messages/message'
import { ROLES, type Role } from '@/lib/domain/permissions'

export function RoleChoices({ name, label, held = [] }: { name: string; label: string; held?: Role[] }): ReactNode {
  return (
    <FieldGroup name={name} label={label}>
      {ROLES.map((role) => (
        <Choice
          key={role}
          name={name}
          value={role}
          label={t('members.roleTitle', { role })}
          hint={t(`membersHint.${role}`)}
          defaultChecked={held.includes(role)}
        />
      ))}
    </FieldGroup>
  )
}

export function AdminChoice({ isAdmin }: { isAdmin?: boolean }): ReactNode {
  return (
    <FieldGroup name="admin" label={t('members.wholeSite')}>
      <Choice name="admin" {...labelAndHint('members.admin')} defaultChecked={isAdmin} />
    </FieldGroup>
  )
}
