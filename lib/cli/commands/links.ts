import { Command, Option } from 'commander'
import { describeDate } from '../../domain/dates/describe-date'
import { ROLES } from '../../domain/permissions'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'

interface InviteOptions extends CommonOptions {
  ruleset?: string
  role?: string[]
  admin?: boolean
}

export const inviteCommand = withCommonOptions(
  new Command('invite')
    .description('print a link that makes someone a member')
    .argument('<email>', 'the address that they will sign in with')
    .option('--ruleset <slug>', 'the ruleset that the roles are for')
    .addOption(new Option('--role <role...>', 'their roles').choices(ROLES))
    .option('--admin', 'make them an admin of the installation'),
).action(async (email: string, options: InviteOptions) => {
  const { ruleset, role: roles, admin } = options
  printLink(await callApi({ ...options, mayCreate: true }, '/invitations', { email, ruleset, roles, admin }), options)
})

export const resetPasswordCommand = withCommonOptions(
  new Command('reset-password')
    .description('print a link through which a member chooses a new password')
    .argument('<email>', 'the address that they sign in with'),
).action(async (email: string, options: CommonOptions) => {
  printLink(await callApi(options, '/password-resets', { email }), options)
})

function printLink(json: string, options: CommonOptions): void {
  const { url, expiresAt, mailed } = JSON.parse(json)
  if (!options.json)
    console.error(
      `This link ${mailed ? 'is on its way by mail. It ' : ''}works once, until ${describeDate(expiresAt)}:`,
    )
  console.log(options.json ? json : url)
}
