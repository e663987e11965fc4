name: 账号
password: 密码
role: 角色
roles: {sales: 销售, admin: 管理员}
sign_in: 登录
sign_out: 退出登录
forgotten: 没有账号或忘记密码，请联系管理员。
profile: 我的名片
profile_help: 姓名和电话会印在你的报价单上。
profile_saved: 名片已保存。
display_name: 姓名
phone: 电话
long_profile: 姓名和电话各不能超过{limit}个字。
change_password: 修改密码
change: 确认修改
old_password: 当前密码
new_password: 新密码
again: 再输入一次
password_changed: 密码已修改，其他设备需要重新登录。
former: "{name} (已停用)"

none_yet: 现在没有账号：只能在这台电脑上使用，不需要登录。要和同事一起用，请先给自己建一个管理员账号。建好后所有人都要登录，现有的会话会归到这个账号名下。
roles_help: 销售只能看到自己的会话；管理员能看到所有人的，还可以修改知识库和设置。
add_first: 创建管理员账号
add: 添加账号
everyone: 全部账号（{count}）
manage: 管理
save_role: 保存角色
set_password: 重设密码
remove: 删除账号
remove_sure: 确认删除。这个账号的会话会保留，管理员仍可查看。
added: 已添加账号 {name}（{role}）。
role_set: "{name} 现在是{role}。"
password_set: "{name} 的密码已重设，需要重新登录。"
removed: 已删除账号 {name}。

exposed: 还没有任何账号，所以只允许在本机通过 localhost 使用。要让同事访问，请先在服务器上运行 marketing-assistant users add 账号名 创建管理员；如果只是自己用，请不带 --host 运行 marketing-assistant，并直接打开 localhost 的地址。
wrong: 账号或密码不对。
wrong_old: 当前密码不对。
throttled: 连续输错的次数太多，请{minutes}分钟后再试，或请管理员重设密码。
signed_out: 登录已失效或权限有变化，请刷新页面。
mismatch: 两次输入的密码不一样。
bad_name: 账号可以用汉字、字母、数字和 . _ - @，不能有空格，最长40个字。
bad_password: 密码需要{least}到{most}个字符。
taken: 账号 {name} 已经存在。
unknown: 没有 {name} 这个账号。
first_is_admin: 第一个账号必须是管理员。
last_admin: 至少要保留一个管理员。请先把另一个账号设为管理员。
