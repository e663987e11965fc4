written: 已备份到 {file}：{rows}条记录，{files}个文件。备份里有客户信息、密码哈希和保存过的密钥，请妥善保管。
restored: 已从 {file} 恢复{rows}条记录、{files}个文件。检索索引会自动重建。
nothing: 没有可备份的数据（数据目录是 {home}）。请检查 ASSISTANT_HOME 和 ASSISTANT_DATABASE_URL。
in_the_way: "{file} 已经存在，而且不是备份文件。请换一个文件名。"
occupied: 这里已经有数据了，没有做任何改动。如果确定要用备份覆盖，请先备份现有数据，再加上 --replace 运行。
damaged: "{file} 不是备份文件，或者已经损坏。没有做任何改动。"
newer: "{file} 是更新版本的营销助手备份的，请先升级程序再恢复。没有做任何改动。"
outside: "{file} 里的 {name} 不在数据目录允许的位置，不能恢复。没有做任何改动。"
rejected: 数据库不接受 {file} 里的内容（{cause}）。没有做任何改动。
disk: 读写文件失败，没有做任何改动：{problem}
