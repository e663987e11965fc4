name: Account
password: Password
role: Role
roles: {sales: Sales, admin: Admin}
sign_in: Sign in
sign_out: Sign out
forgotten: No account, or forgotten your password? Ask an admin.
profile: My details
profile_help: Your name and phone number are printed on your quotes.
profile_saved: Your details are saved.
display_name: Name
phone: Phone
long_profile: A name or a phone number can be at most {limit} characters long.
change_password: Change password
change: Change it
old_password: Current password
new_password: New password
again: Type it again
password_changed: Your password is changed. Your other devices must sign in again.
former: "{name} (removed)"

none_yet: There are no accounts, so the app works on this machine only, with no login. To share it, first make an admin account for yourself. Everyone then has to sign in, and the existing conversations pass to that account.
roles_help: Sales staff see only their own conversations. Admins see everyone's, and can change knowledge and settings.
add_first: Create the admin account
add: Add an account
everyone: All accounts ({count})
manage: Manage
save_role: Save the role
set_password: Set the password
remove: Remove the account
remove_sure: Yes, remove it. Its conversations stay, and admins can see them.
added: Added {name} ({role}).
role_set: "{name} now has the role {role}."
password_set: "{name} has a new password and must sign in again."
removed: Removed {name}.

exposed: There are no accounts yet, so the app may only be used on its own machine, through localhost. To let colleagues in, first create an admin by running marketing-assistant users add NAME on the server. To use it alone, run marketing-assistant without --host and open its localhost address.
wrong: The account or the password is wrong.
wrong_old: The current password is wrong.
throttled: Too many wrong tries. Try again in {minutes} min, or ask an admin to set a new password.
signed_out: Your login has ended or your role has changed. Refresh the page.
mismatch: The two passwords differ.
bad_name: A name has up to 40 letters, Chinese characters, digits and . _ - @, with no spaces.
bad_password: A password has {least} to {most} characters.
taken: The account {name} already exists.
unknown: There is no account called {name}.
first_is_admin: The first account must be an admin.
last_admin: One admin must remain. Make another account an admin first.
